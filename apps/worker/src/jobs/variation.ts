import { analyseVariation } from '@likeness/analyses/variation';
import type { WarpedPhoto } from '@likeness/faces/averages';
import { encodeImage } from '@likeness/formats/images';
import type { variationRun } from '@likeness/store/run-kinds';
import { loadIngredients, shuffledRecipeOf } from '../averages/ingredients';
import { progressBetween, type Job } from '../job';

/** All are held at once, and the first components change little beyond this many. */
const MOST_PHOTOS = 200;

const job: Job<typeof variationRun> = async ({ averageId, seed }, context) => {
  const { templates, ingredients } = await shuffledRecipeOf(context, averageId, seed);
  const sample = { templates, ingredients: ingredients.slice(0, MOST_PHOTOS) };
  const photos: WarpedPhoto[] = [];
  for await (const photo of loadIngredients(context, sample, progressBetween(context, 0, 0.5)))
    photos.push(photo);
  const { result, meanTexture, textureComponents } = analyseVariation(photos, templates.portrait);
  const files = new Map([['mean.png', await encodeImage(meanTexture)]]);
  for (const [i, image] of textureComponents.entries()) files.set(`${i}.png`, await encodeImage(image));
  return { result: { ...result, count: photos.length }, files };
};

export default job;
