import { pipeline } from 'node:stream/promises';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { beeFiles, scoreTableCsv } from '@likeness/formats/scores';
import { loadScoreTable } from '@likeness/store/scores';
import { found } from '../server/refusal';
import { projectRoute } from '../server/route';
import { scoreSetOf } from './load-score-sets';

/** `scores.csv`, or for a matrix BEE's `scores.mtx`, `probes.xml`, `targets.xml` and `scores.mask`. */
export const scoreExportRoute = projectRoute({
  method: 'get',
  path: '/score-sets/:id/:file',
  access: 'view',
  async handle({ params: { id, file } }, response, context) {
    const set = await scoreSetOf(context, context.project.id, id);
    const table = await loadScoreTable(context.store, set);
    const chunks = file === 'scores.csv' ? scoreTableCsv(table) : found(beeFiles(table, 0).get(file), 'file');
    response.attachment(file.replace(/^scores/, () => set.label.replaceAll(/[/\\]/g, '-')));
    await pipeline(async function* () {
      for (const chunk of chunks) yield await yieldToOthers(chunk);
    }, response);
  },
});
