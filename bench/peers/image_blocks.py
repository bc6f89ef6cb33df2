"""Prints the mean colours of 16 x 16 blocks of an image, by which two averages are compared."""
import sys

import cv2

print(cv2.resize(cv2.imread(sys.argv[1]), (16, 16), interpolation=cv2.INTER_AREA).ravel().tolist())
