import type { Image, Landmarks, Point } from '@likeness/formats/data';
import type { FaceLandmarks68 } from '@vladmandic/face-api';
import { type Anchors, anchorsOf, boundsOf, centroid, transformed } from '../shapes';
import { IBUG_OPPOSITES } from '../shapes/schemes';
import { distance } from '../shapes/similarity';
import { cutOut, type Square } from './find-boxes';
import { runNetwork } from './networks';

const PIXELS = 112;
const SCHEME = 'ibug-68';
/** The side of the square that the network is shown, over that of the face. */
const ROOM = 1.2;
/** Two fits that differ by less than this share of the face's size have settled. */
const SETTLED = 0.03;
const MOST_REFITS = 3;

export interface Fit {
  landmarks: Landmarks;
  /** How far the points moved in the last refit, as a share of the face's size. */
  unsteadiness: number;
}

async function pointsInView(view: Image): Promise<Point[]> {
  const found = await runNetwork('faceLandmark68Net', view, (net, input) => net.detectLandmarks(input));
  return (found as FaceLandmarks68).positions.map(({ x, y }) => [x - 0.5, y - 0.5]);
}

async function pointsIn(photo: Image, square: Square): Promise<Point[]> {
  const [view, toPhoto] = cutOut(photo, square, PIXELS);
  return transformed(await pointsInView(view), toPhoto);
}

async function pointsInMirror(photo: Image, square: Square): Promise<Point[]> {
  const [view, toPhoto] = cutOut(photo, square, PIXELS);
  const pixels = new Uint32Array(view.data.buffer);
  for (let row = 0; row < PIXELS; row++) pixels.subarray(row * PIXELS, (row + 1) * PIXELS).reverse();
  const found = await pointsInView(view);
  return transformed(
    IBUG_OPPOSITES.map((i) => [PIXELS - 1 - found[i][0], found[i][1]]),
    toPhoto,
  );
}

function squareAround(points: Point[]): Square {
  const { leftEye, rightEye } = anchorsOf({ scheme: SCHEME, points }) as Anchors;
  const tilt = Math.atan2(rightEye[1] - leftEye[1], rightEye[0] - leftEye[0]);
  const turn = { a: Math.cos(tilt), b: Math.sin(tilt), dx: 0, dy: 0 };
  const { left, top, width, height } = boundsOf(transformed(points, { ...turn, b: -turn.b }));
  const [centre] = transformed([[left + width / 2, top + height / 2]], turn);
  return { centre, side: ROOM * Math.max(width, height), tilt };
}

/** A detector's box is rough, so the points are fitted again in an upright square around the last fit. */
export async function fitLandmarks(photo: Image, box: Square): Promise<Fit> {
  let points = await pointsIn(photo, box);
  let unsteadiness = Infinity;
  for (let refit = 0; refit < MOST_REFITS && unsteadiness > SETTLED; refit++) {
    const [previous, square] = [points, squareAround(points)];
    points = await pointsIn(photo, square);
    const moved = points.reduce((sum, point, i) => sum + distance(point, previous[i]), 0) / points.length;
    unsteadiness = (moved * ROOM) / square.side;
  }
  // The network leans to the left by a fortieth of the eye distance, which a fit in the mirror cancels.
  const mirrored = await pointsInMirror(photo, squareAround(points));
  return {
    landmarks: { scheme: SCHEME, points: points.map((point, i) => centroid([point, mirrored[i]])) },
    unsteadiness,
  };
}
