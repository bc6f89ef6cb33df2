import { type Average, RunningAverage, type WarpedPhoto } from '@likeness/faces/averages';
import { greyTexture, type Template } from '@likeness/faces/warp';
import type { Image } from '@likeness/formats/data';

export interface SettlingResult {
  /** `difference` is from the average of all: the root mean square over the face, in grey levels. */
  steps: { count: number; difference: number }[];
}

const EVERY_STEP_UP_TO = 32;
const GROWTH = 1.25;

/** The running average after each photo, and after ever more of them once there are many. */
export async function watchSettling(
  photos: AsyncIterable<WarpedPhoto> | Iterable<WarpedPhoto>,
  template: Template,
): Promise<{ result: SettlingResult; images: Image[] }> {
  const running = new RunningAverage(template);
  const averages: Average[] = [];
  const lastShown = (): number => averages.at(-1)?.count ?? 0;
  for await (const photo of photos) {
    running.add(photo);
    if (running.count <= EVERY_STEP_UP_TO || running.count >= GROWTH * lastShown())
      averages.push(running.finish());
  }
  if (running.count > lastShown()) averages.push(running.finish());
  const faces = averages.map(({ texture }) => greyTexture(texture, template));
  const final = faces[faces.length - 1];
  const steps = faces.map((face, step) => ({
    count: averages[step].count,
    difference: Math.sqrt(face.reduce((sum, level, i) => sum + (level - final[i]) ** 2, 0) / face.length),
  }));
  return { result: { steps }, images: averages.map(({ image }) => image) };
}
