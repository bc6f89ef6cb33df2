import type { Image, Landmarks, Point } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { anchorsOf, fitSimilarity } from '../shapes';
import { cropImage } from '../warp';
import { runNetwork } from './networks';

const CHIP = { width: 150, height: 150 };
/** Where the network expects the eyes and the corners of the mouth. */
const ANCHORS_IN_CHIP: Point[] = [
  [48, 47],
  [101, 47],
  [51, 103],
  [98, 103],
];

/** 128 numbers for the face of a photo or an average. Faces of one person lie within about 0.6 of each other. */
export async function embedFace(image: Image, landmarks: Landmarks): Promise<Float32Array> {
  const anchors = anchorsOf(landmarks);
  if (!anchors) {
    throw new DataError(
      `The eyes and mouth of the scheme ${landmarks.scheme} are not known, so its faces cannot be embedded.`,
      'Detect the landmarks, or use the PCA matcher.',
    );
  }
  const { leftEye, rightEye, mouthLeft, mouthRight } = anchors;
  const chip = cropImage(
    image,
    fitSimilarity(ANCHORS_IN_CHIP, [leftEye, rightEye, mouthLeft, mouthRight]),
    CHIP,
  );
  const embedding = await runNetwork('faceRecognitionNet', chip, (net, input) =>
    net.computeFaceDescriptor(input),
  );
  return embedding as Float32Array;
}
