import { buffer } from 'node:stream/consumers';
import { decodeImage } from '@likeness/formats/images';
import { euclideanDistances } from '@likeness/stats/linear-algebra';
import { fromBufferPromise } from 'yauzl';

const SIDE = 6;

/** The colours of the middle third of an image, where the face lies in photos and averages alike. */
async function middleOf(bytes: Buffer, name: string): Promise<Float32Array> {
  const { data, channels } = await decodeImage(bytes, name, { width: SIDE, height: SIDE });
  const cells = [2, 3].flatMap((row) => [2, 3].map((column) => (row * SIDE + column) * channels));
  return Float32Array.from(cells.flatMap((cell) => [...data.subarray(cell, cell + 3)]));
}

/** The demo's outside matcher: it adds to an export's pairs the distance between the colours of their faces. */
export async function scoreByPixels(exported: Buffer): Promise<string> {
  const zip = await fromBufferPromise(exported);
  const pixels = new Map<string, Float32Array>();
  let list = '';
  for await (const entry of zip.eachEntry()) {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (entry.fileName === 'pairs.csv') list = bytes.toString();
    else pixels.set(entry.fileName, await middleOf(bytes, entry.fileName));
  }
  const [header, ...pairs] = list.trim().split(/\r?\n/);
  const scored = pairs.map((pair) => {
    const [probe, target] = pair.split(',', 2).map((name) => pixels.get(`${name}.png`) as Float32Array);
    return `${pair},${euclideanDistances([probe], [target])[0][0]}`;
  });
  return [`${header},score`, ...scored].join('\n');
}
