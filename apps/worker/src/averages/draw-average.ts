import { RunningAverage, wearTexture } from '@likeness/faces/averages';
import { encodeImage } from '@likeness/formats/images';
import type { Prisma } from '@likeness/store/database';
import { saveFile } from '@likeness/store/files';
import type { Standing } from '@likeness/store/averages';
import type { JobContext } from '../job';
import { loadIngredients, recipeOf } from './ingredients';

/** Saves an average's images, and gives the row that is to hold them. Null where it has no photos. */
export async function drawAverage(
  context: JobContext,
  { id: averageId, fingerprint }: Standing,
  onProgress: (fraction: number) => void,
): Promise<Prisma.DrawingUncheckedCreateInput | null> {
  const recipe = await recipeOf(context, averageId);
  if (!recipe) return null;
  const { portrait } = recipe.templates;
  const running = new RunningAverage(portrait);
  for await (const warped of loadIngredients(context, recipe, onProgress)) running.add(warped);
  const { image, texture, landmarks } = running.finish();
  const masked = wearTexture(texture, portrait, landmarks, { fullFrame: false }).image;
  const encodings = {
    'image.png': encodeImage(image, 'png', { isAverage: true }),
    'masked.png': encodeImage(masked, 'png', { isAverage: true }),
    'texture.png': encodeImage(texture),
    'thumbnail.webp': encodeImage(image, 'webp'),
  };
  const files = await Promise.all(
    Object.entries(encodings).map(async ([name, bytes]) => ({
      name,
      fileId: (await saveFile(context.store, context.projectId, await bytes)).id,
    })),
  );
  return {
    averageId,
    fingerprint,
    photoIds: recipe.ingredients.flat().map(({ id }) => id),
    landmarks: landmarks as object,
    width: image.width,
    height: image.height,
    files: { createMany: { data: files } },
  };
}
