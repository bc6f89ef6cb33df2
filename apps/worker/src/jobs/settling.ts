import { watchSettling } from '@likeness/analyses/settling';
import { encodeImage } from '@likeness/formats/images';
import type { settlingRun } from '@likeness/store/run-kinds';
import { loadIngredients, shuffledRecipeOf } from '../averages/ingredients';
import type { Job } from '../job';

const job: Job<typeof settlingRun> = async ({ averageId, seed }, context) => {
  const recipe = await shuffledRecipeOf(context, averageId, seed);
  const photos = loadIngredients(context, recipe, context.onProgress);
  const { result, images } = await watchSettling(photos, recipe.templates.portrait);
  const encoded = await Promise.all(images.map((image) => encodeImage(image, 'webp')));
  return { result, files: new Map(result.steps.map(({ count }, step) => [`${count}.webp`, encoded[step]])) };
};

export default job;
