"""A full-frame bicubic average without alignment, on two threads: average_opencv.py FOLDER OUT.png

Along a run of pixels in one triangle the warp is linear, so each photo's maps are its runs' values, repeated.
"""
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

files = sorted(Path(sys.argv[1]).glob("*.jpg"))
first = cv2.imread(str(files[0]), cv2.IMREAD_ANYCOLOR)
rows, columns = first.shape[:2]
border = np.delete(np.mgrid[0 : columns - 1 : 3j, 0 : rows - 1 : 3j].reshape(2, -1).T, 4, axis=0)


def points_of(file):
    count, *words = file.with_suffix(".tem").read_text().split()
    return np.concatenate([np.array(words[: 2 * int(count)], float).reshape(-1, 2), border])


points = np.stack([points_of(file) for file in files])
template = points.mean(axis=0).astype(np.float32)
number_of = {tuple(point): number for number, point in enumerate(template)}
delaunay = cv2.Subdiv2D((-columns, -rows, 3 * columns, 3 * rows))
delaunay.insert(template.tolist())
mesh = np.array([[number_of[tuple(p)] for p in t.reshape(3, 2)] for t in delaunay.getTriangleList()])

labels = np.zeros((rows, columns), np.int32)
for label, corners in enumerate(np.rint(template[mesh] * 256).astype(np.int32)):
    cv2.fillConvexPoly(labels, corners, label, shift=8)
run_y, run_x = np.nonzero(np.diff(labels, axis=1, prepend=np.int32(-1)))
run_labels = labels[run_y, run_x]
run_lengths = np.diff(run_y * columns + run_x, append=labels.size)
to_barycentric = np.linalg.inv(np.insert(template[mesh].astype(float), 2, 1, axis=2))
xs = np.arange(columns, dtype=np.float32)


def texture_of(index):
    per_x, per_y, constant = (to_barycentric @ points[index][mesh])[run_labels].transpose(1, 2, 0)
    maps = []
    for slope, start in zip(per_x, per_y * run_y + constant):
        values = np.repeat(slope.astype(np.float32), run_lengths).reshape(rows, columns)
        values *= xs
        values += np.repeat(start.astype(np.float32), run_lengths).reshape(rows, columns)
        maps.append(values)
    photo = cv2.imread(str(files[index]), cv2.IMREAD_ANYCOLOR) if index else first
    return cv2.remap(photo, *maps, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


sums = np.zeros(first.shape, np.float32)
with ThreadPoolExecutor(2) as threads:
    for texture in threads.map(texture_of, range(len(files))):
        cv2.accumulate(texture, sums)
cv2.imwrite(sys.argv[2], cv2.convertScaleAbs(sums, alpha=1 / len(files)))
