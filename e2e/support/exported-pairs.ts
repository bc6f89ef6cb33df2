import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';

export const SCORED_HEADER = 'probe,target,probe_identity,target_identity,score';

/** The rows of pairs.csv in an outside matcher's zip, and the names of all its files. */
export async function readExport(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes);
  const entries = new Map();
  for await (const entry of zip.eachEntry())
    entries.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  const lines = entries.get('pairs.csv').toString().trim().split(/\r?\n/);
  return { names: [...entries.keys()], pairs: lines.slice(1).map((line) => line.split(',')) };
}
