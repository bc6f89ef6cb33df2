import type { Image, Point } from '@likeness/formats/data';
import { type Similarity, transformed } from '../shapes';
import { cropImage } from '../warp';
import { runNetwork } from './networks';

/** A square of a photo. */
export interface Square {
  centre: Point;
  side: number;
  /** Clockwise, in radians. */
  tilt: number;
}

export interface FaceBox extends Square {
  confidence: number;
}

/** One way of showing a photo to a detector. */
export interface Look {
  detector: 'tinyFaceDetector' | 'ssdMobilenetv1';
  pixels: number;
  /** Above 1, the photo gets a border, which a face that fills it needs. */
  zoomOut?: number;
  tilt?: number;
  leastConfidence: number;
}

/** The square as an image of `pixels` a side, and the map from that back to the photo. */
export function cutOut(photo: Image, { centre, side, tilt }: Square, pixels: number): [Image, Similarity] {
  const [a, b] = [(side / pixels) * Math.cos(tilt), (side / pixels) * Math.sin(tilt)];
  const middle = (pixels - 1) / 2;
  const toPhoto = { a, b, dx: centre[0] - (a - b) * middle, dy: centre[1] - (a + b) * middle };
  return [cropImage(photo, toPhoto, { width: pixels, height: pixels }), toPhoto];
}

export async function findBoxes(photo: Image, look: Look): Promise<FaceBox[]> {
  const { detector, pixels, zoomOut = 1, tilt = 0, leastConfidence } = look;
  const side = Math.max(photo.width, photo.height) * zoomOut;
  const [view, toPhoto] = cutOut(
    photo,
    { centre: [(photo.width - 1) / 2, (photo.height - 1) / 2], side, tilt },
    pixels,
  );
  const options = { inputSize: pixels, scoreThreshold: leastConfidence, minConfidence: leastConfidence };
  const found = await runNetwork(detector, view, (net, input) => net.locateFaces(input, options));
  return found.map(({ box, score }) => ({
    centre: transformed([[box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2]], toPhoto)[0],
    side: (Math.max(box.width, box.height) * side) / pixels,
    tilt,
    confidence: score,
  }));
}
