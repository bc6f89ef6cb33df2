import { buffer } from 'node:stream/consumers';
import { decodeImage } from '@likeness/formats/images';
import { euclideanDistances } from '@likeness/stats/linear-algebra';
import { fromBufferPromise } from 'yauzl';

const SIZE = { width: 24, height: 24 };

/** The demo's outside matcher: it adds to an export's pairs the distance between their images, shrunk. */
export async function scoreByPixels(exported: Buffer): Promise<string> {
  const zip = await fromBufferPromise(exported);
  const pixels = new Map<string, Float32Array>();
  let list = '';
  for await (const entry of zip.eachEntry()) {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (entry.fileName === 'pairs.csv') list = bytes.toString();
    else pixels.set(entry.fileName, Float32Array.from((await decodeImage(bytes, entry.fileName, SIZE)).data));
  }
  const [header, ...pairs] = list.trim().split(/\r?\n/);
  const scored = pairs.map((pair) => {
    const [probe, target] = pair.split(',', 2).map((name) => pixels.get(`${name}.png`) as Float32Array);
    return `${pair},${euclideanDistances([probe], [target])[0][0]}`;
  });
  return [`${header},score`, ...scored].join('\n');
}
