import type { Landmarks } from '@likeness/formats/data';
import { isMirrored } from './mirrored';
import { anchorsOf, schemeNamed } from './schemes';
import { distance } from './similarity';

export const REVIEW_REASONS = {
  'no-face': 'no face was found',
  'doubtful-fit': 'the landmarks may not fit',
  'strong-turn': 'the head is turned far to one side',
  mirrored: 'the landmarks are mirrored, left for right',
  'several-faces': 'there are several faces',
};

type ReviewReason = keyof typeof REVIEW_REASONS;

/** Landmarks that were imported or placed by hand come without the detector's figures. */
interface Face {
  landmarks: Landmarks;
  confidence?: number;
  unsteadiness?: number;
}

const LEAST_CONFIDENCE = 0.5;
const MOST_UNSTEADINESS = 0.03;
/** At this the tip of the nose is in line with one eye, which takes a turn of about 35 degrees. */
const MOST_TURN = 0.5;

/** How far the nose's tip is to the side of the midline, in eye distances. */
function turnOf(landmarks: Landmarks): number {
  const [scheme, anchors] = [schemeNamed(landmarks.scheme), anchorsOf(landmarks)];
  if (!scheme || !anchors) return 0;
  const { leftEye, rightEye } = anchors;
  const nose = landmarks.points[scheme.noseTip];
  return (
    Math.abs(distance(nose, leftEye) ** 2 - distance(nose, rightEye) ** 2) /
    (2 * distance(leftEye, rightEye) ** 2)
  );
}

/** Why someone should look at a photo with these faces, of which the first is the one in use. */
export function reviewReasons(faces: Face[]): ReviewReason[] {
  if (faces.length === 0) return ['no-face'];
  const [{ landmarks, confidence = 1, unsteadiness = 0 }] = faces;
  const reasons: ReviewReason[] = [];
  if (confidence < LEAST_CONFIDENCE || unsteadiness > MOST_UNSTEADINESS) reasons.push('doubtful-fit');
  if (turnOf(landmarks) > MOST_TURN) reasons.push('strong-turn');
  if (isMirrored(landmarks)) reasons.push('mirrored');
  if (faces.length > 1) reasons.push('several-faces');
  return reasons;
}

/** What sends a photo to a project's review list. A bystander does not: the subject is nearly always the one chosen. */
export function doubtsAbout(faces: Face[]): ReviewReason[] {
  return reviewReasons(faces.slice(0, 1));
}
