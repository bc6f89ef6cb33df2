import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { linesOf } from './lines';

test("a backup's lines end only at a line feed, wherever its chunks are cut", async () => {
  const lines = ['["pasted\u2028text\u2029"]', '["Zoë"]', '[]'];
  const bytes = Buffer.from(`${lines.join('\n')}\n`);
  for (const cut of bytes.keys()) {
    const chunks = Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)]);
    expect(await Array.fromAsync(linesOf(chunks))).toEqual(lines);
  }
});
