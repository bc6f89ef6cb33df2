import { templatesFor, warpOf, type Templates } from '@likeness/collections/photos';
import { loadedInTurn, RunningAverage, type WarpedPhoto } from '@likeness/faces/averages';
import type { Image } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { membersOf } from '@likeness/store/averages';
import { byCommonestScheme, type UsablePhoto } from '@likeness/store/photos';
import { groups } from 'd3-array';
import type { JobContext } from '../job';

interface Recipe {
  templates: Templates;
  /** What counts equally: each photo, or in a group each person's photos. */
  ingredients: UsablePhoto[][];
}

/** Null where the average has no photo to use. Copies count once, and only the commonest scheme counts. */
export async function recipeOf(context: JobContext, averageId: string): Promise<Recipe | null> {
  const { photos, isGroup } = await membersOf(context.store.db, averageId);
  const distinct = groups(byCommonestScheme(photos).kept, ({ fileId }) => fileId).map(([, [first]]) => first);
  if (distinct.length === 0) return null;
  return {
    templates: await templatesFor(context, distinct[0].landmarks.scheme),
    ingredients: groups(distinct, ({ id, identityId }) => (isGroup ? identityId : id)).map(
      ([, each]) => each,
    ),
  };
}

export async function shuffledRecipeOf(
  context: JobContext,
  averageId: string,
  seed: number,
): Promise<Recipe> {
  const recipe = await recipeOf(context, averageId);
  if (!recipe)
    throw new DataError('This average has no photos with landmarks.', 'Add some, or place their landmarks.');
  return { ...recipe, ingredients: shuffled(recipe.ingredients, seededRandom(seed)) };
}

/** Each ingredient's texture and shape, in order, from the stored warps. */
export async function* loadIngredients(
  context: JobContext,
  { templates, ingredients }: Recipe,
  onProgress: (fraction: number) => void,
): AsyncGenerator<WarpedPhoto> {
  const load = async (photo: UsablePhoto): Promise<WarpedPhoto> => ({
    texture: (await warpOf(context, photo, templates, { portrait: true })).portrait as Image,
    landmarks: photo.landmarks,
  });
  async function blend(photos: UsablePhoto[]): Promise<WarpedPhoto> {
    if (photos.length === 1) return load(photos[0]);
    const running = new RunningAverage(templates.portrait);
    for await (const [, warped] of loadedInTurn(photos, load)) running.add(warped);
    return running.finish();
  }
  let done = 0;
  for await (const [, warped] of loadedInTurn(ingredients, blend)) {
    yield warped;
    onProgress(++done / ingredients.length);
  }
}
