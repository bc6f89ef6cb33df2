import { renderVariation } from '@likeness/analyses/variation';
import { encodeImage } from '@likeness/formats/images';
import { variationRun } from '@likeness/store/run-kinds';
import { resultOf } from '@likeness/store/runs';
import * as z from 'zod';
import { parseInput } from '../graphql/parse-input';
import { findRun } from '../runs/find-run';
import { found } from '../server/refusal';
import { projectRoute } from '../server/route';
import { storedImage } from './stored-images';

const MOST_DEVIATIONS = 5;
const deviations = z
  .string()
  .default('0')
  .transform((list) => list.split(',').map(Number))
  .pipe(z.array(z.number().min(-MOST_DEVIATIONS).max(MOST_DEVIATIONS)));
const sliders = z.object({ shape: deviations, texture: deviations });

/** One small warp, so that sliders can ask for it as they move. */
export const variationRoute = projectRoute({
  method: 'get',
  path: '/runs/:run/variation',
  access: 'view',
  async handle({ params, query }, response, context) {
    const { store, project } = context;
    const run = await findRun(context, project.id, params.run);
    const result = found(await resultOf(store.db, variationRun, run), 'result');
    const files = await store.db.runFile.findMany({ where: { runId: run.id } });
    const [meanTexture, ...textureComponents] = await Promise.all(
      ['mean', ...result.texture.keys()].map((name) => storedImage(store, files, `${name}.png`)),
    );
    const { image } = renderVariation({ result, meanTexture, textureComponents }, parseInput(sliders, query));
    response
      .type('png')
      .set('Cache-Control', 'private, no-cache')
      .send(await encodeImage(image, 'png', { isAverage: true }));
  },
});
