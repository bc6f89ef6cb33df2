import type { Image, Size } from '@likeness/formats/data';
import { distance, rescaled } from '../shapes/similarity';
import { type FaceBox, findBoxes, type Look } from './find-boxes';
import { type Fit, fitLandmarks } from './fit-landmarks';

export interface DetectedFace extends Fit {
  /** The detector's, from 0 to 1. */
  confidence: number;
}

const QUARTER_TURN = Math.PI / 2;
const WHOLE: Look = { detector: 'tinyFaceDetector', pixels: 224, leastConfidence: 0.5 };
/** Cheapest first. Most photos need only one. */
const LOOKS: Look[] = [
  WHOLE,
  { ...WHOLE, pixels: 160, zoomOut: 1.6 },
  { detector: 'ssdMobilenetv1', pixels: 512, leastConfidence: 0.3 },
];
/** For photos in which nothing was found: a faint face that fills the frame, then one on its side or head. */
const LAST_LOOKS: Look[] = [
  { detector: 'ssdMobilenetv1', pixels: 512, zoomOut: 2, leastConfidence: 0.3 },
  ...[1, -1, 2].map((turns) => ({ ...WHOLE, zoomOut: 1.2, tilt: turns * QUARTER_TURN })),
];

/** Distance from the middle of the photo, as a share of its longer side. */
function offCentre({ centre }: FaceBox, { width, height }: Image): number {
  return distance(centre, [width / 2, height / 2]) / Math.max(width, height);
}

function prominence(box: FaceBox, photo: Image): number {
  return box.side * Math.sqrt(box.confidence) * Math.exp(-((offCentre(box, photo) / 0.3) ** 2));
}

/** Every face found, with iBUG's 68 landmarks. The central, prominent one comes first. */
export async function detectFaces(photo: Image): Promise<DetectedFace[]> {
  const boxes: FaceBox[] = [];
  for (const look of [...LOOKS, ...LAST_LOOKS]) {
    if (LAST_LOOKS.includes(look) && boxes.length > 0) break;
    for (const box of await findBoxes(photo, look)) {
      if (boxes.every((known) => distance(known.centre, box.centre) > 0.4 * Math.max(known.side, box.side))) {
        boxes.push(box);
      }
    }
    // A face at the side may be a bystander's, with the subject's still to be found.
    if (boxes.some((box) => offCentre(box, photo) < 0.2)) break;
  }
  const faces: DetectedFace[] = [];
  for (const box of boxes.sort((first, second) => prominence(second, photo) - prominence(first, photo))) {
    faces.push({ ...(await fitLandmarks(photo, box)), confidence: box.confidence });
  }
  return faces;
}

/** The networks see a few hundred pixels of a photo or a face, so more than this adds only time. */
const LONGEST_SIDE = 2000;

/** As `detectFaces`, but has a large photo decoded at a smaller size. The points are for its full size. */
export async function detectInPhoto(
  full: Size,
  load: (size?: Size) => Promise<Image>,
): Promise<DetectedFace[]> {
  const shrink = Math.max(full.width, full.height) / LONGEST_SIDE;
  const smaller = { width: Math.ceil(full.width / shrink), height: Math.ceil(full.height / shrink) };
  const image = await load(shrink > 1 ? smaller : undefined);
  return (await detectFaces(image)).map((face) => ({
    ...face,
    landmarks: { ...face.landmarks, points: rescaled(face.landmarks.points, image, full) },
  }));
}
