import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FormatError } from '../errors';
import { classesOf } from '../testing/classes';
import { bee, file, npy, scratch, sigset } from '../testing/files';
import { beeFiles, readScores, scoreTableCsv } from '.';

function read(contents, options = {}) {
  const files = Object.entries<string | Buffer>(contents).map(([role, content]) => [
    role,
    file(content, `${role}.txt`),
  ]);
  return readScores(Object.fromEntries(files), options, { scratch });
}

const cells = [0.75, 0.25, 0.125, 0.375, 0.5, 0.625];
const expected = { matches: [0.75, 0.5], nonMatches: [0.25, 0.125, 0.375, 0.625] };
const sigsets = { probes: sigset(['a1', 'b1']), targets: sigset(['a2', 'b2', 'c2']) };
const lists = { probes: 'Ann Lee\nBo Lee\n', targets: 'Ann Lee\nBo Lee\nCy Lee\n' };
const rows = (line) =>
  cells.map((score, index) => `${line('aaabbb'[index], 'abcabc'[index], score)}\n`).join('');
const scoreLines = rows((_, __, score) => score);

const layouts = {
  'a plain table': { scores: `Same,Score\n${rows((p, t, s) => `${p === t ? 'Yes' : 'No'},${s}`)}` },
  identities: { scores: `probe identity,target identity,score\n${rows((p, t, s) => `${p},${t},${s}`)}` },
  'pairs with photo lists': {
    scores: `probe,target,score\n${rows((p, t, s) => `${p}1,${t}2,${s}`)}`,
    ...sigsets,
  },
  "bob's two columns": { scores: rows((p, t, s) => `${p === t ? 1 : -1}\t ${s} `) },
  "bob's four columns": { scores: `${rows((p, t, s) => `${t} ${p} x ${s}`)}a attack/print x 9\n` },
  "bob's five columns": { scores: rows((p, t, s) => `${t} m ${p} x ${s}`) },
  'separate lists': { scores: '0.75\n0.5\n', nonMatches: '0,25\n0,125\n0,375\n0,625\n' },
  'a table of pairs and a list': {
    scores: npy('<f8', [6], Float64Array.from(cells)),
    pairs: `same\n${rows((p, t) => p === t)}`,
  },
  'a labelled matrix': { scores: ',a,b,c\na,0.75,0.25,0.125\nb,0.375,0.5,0.625\n' },
  'labels in another letter case': { scores: ',ANN,BO,CY\nAnn,0.75,0.25,0.125\nbo,0.375,0.5,0.625\n' },
  'identities as whole and as decimal numbers': {
    scores: `probe_identity,target_identity,score\n${rows((p, t, s) => `${p.charCodeAt(0)},${t.charCodeAt(0)}.0,${s}`)}`,
  },
  'a bare matrix': { scores: '0.75 0.25 0.125\n0.375 0.5 0.625\n', ...lists },
  'BEE with sigsets': { scores: bee('S2', 2, 3, cells), ...sigsets },
  'big-endian BEE with a mask': {
    scores: bee('S2', 2, 3, cells, true),
    mask: bee('M2', 2, 3, [255, 127, 127, 127, 255, 127]),
  },
  npy: { scores: npy('<f4', [2, 3], Float32Array.from(cells)), ...lists },
  'npy by columns': {
    scores: npy(
      '<f8',
      [2, 3],
      Float64Array.from([0, 3, 1, 4, 2, 5], (index) => cells[index]),
      true,
    ),
    probes: npy('<U1', [2], Uint32Array.of(49, 50)),
    targets: npy('<i8', [3], BigInt64Array.of(1n, 2n, 3n)),
  },
};

describe.each(Object.entries(layouts))('%s', (_, contents) => {
  it('gives the scores, gzipped too, and again once exported', async () => {
    const table = await read(contents);
    expect(classesOf(table)).toEqual(expected);
    expect(
      classesOf(
        await read(
          Object.fromEntries(Object.entries(contents).map(([role, bytes]) => [role, gzipSync(bytes)])),
        ),
      ),
    ).toEqual(expected);
    const again = await read({ scores: [...scoreTableCsv(table)].join('') });
    expect(classesOf(again)).toEqual(expected);
    expect(again.algorithms).toMatchObject(
      table.algorithms.map(({ name, direction }) => ({ name, direction })),
    );
  });

  it('ends in a clear error or a whole table when cut off or garbled', async () => {
    const damage = fc.record({
      role: fc.constantFrom(...Object.keys(contents)),
      at: fc.nat(),
      byte: fc.option(fc.nat(255), { freq: 3 }),
      gzip: fc.boolean(),
    });
    await fc.assert(
      fc.property(damage, async ({ role, at, byte, gzip }) => {
        const bytes = gzip ? gzipSync(contents[role]) : Buffer.from(contents[role]);
        if (byte !== null) bytes[at % bytes.length] = byte;
        const table = await read({
          ...contents,
          [role]: byte === null ? bytes.subarray(0, at % bytes.length) : bytes,
        }).catch((error) => {
          if (!(error instanceof FormatError)) throw error;
        });
        if (!table) return;
        const { pairs } = table;
        for (const { values } of table.algorithms)
          expect(values.length).toBe(pairs.layout === 'list' ? pairs.count : pairs.rows * pairs.columns);
        // gzip has a checksum, and a binary header gives the length.
        if (gzip || (byte === null && typeof contents[role] !== 'string'))
          expect(classesOf(table)).toEqual(expected);
      }),
      { numRuns: 20 },
    );
  });
});

describe('a table', () => {
  it('keeps numbers that describe the pairs apart from the algorithms', async () => {
    const table = await read({
      scores: ',same,fold,probe age,DeepID,__proto__,code\n0,1,1,31.5,0.9,3,007\n1,0,1,40,0.1,1,010\n',
    });
    expect(table.algorithms.map(({ name }) => name)).toEqual(['DeepID', '__proto__']);
    expect(table.warnings![0]).toContain('"fold", "probe age", "code"');
  });

  it('takes the truth, the rows and the failure codes that the user names', async () => {
    const options = {
      truth: { column: 'Outcome', value: 'poor' },
      rows: [{ column: 'set', is: ['a'] }],
      failureCodes: [-1, 'FTE'],
    };
    const table = await read(
      { scores: 'outcome,set,x\nPoor,a,-1\nGood,a,fte\nGood,b,3\nPoor,a,\nGood,a,2\n' },
      options,
    );
    expect(classesOf(table)).toEqual({ matches: [NaN, NaN], nonMatches: [NaN, 2] });
  });

  it('unstacks algorithms that share a column', async () => {
    const table = await read({ scores: 'pair,model,same,distance\np,A,1,1\nq,B,0,4\nq,A,0,2\np,B,1,3\n' });
    expect(classesOf(table, 'B')).toEqual({ matches: [3], nonMatches: [4] });
    expect(table.algorithms[1].direction).toBe('distance');
  });

  it('keeps a repeated pair and says so', async () => {
    const table = await read({ scores: 'probe,target,same,score\na,b,1,2\na,c,0,1\na,b,1,2\n' });
    expect(table.warnings).toEqual([expect.stringContaining('as row 4 does row 2')]);
  });
});

it('counts a quoted empty line of a list as a failure', async () => {
  expect(classesOf(await read({ scores: 'score\n0.9\n""\n\n', nonMatches: '0.1\n' })).matches).toEqual([
    0.9,
    NaN,
  ]);
});

it("pairs LFW's list with a score a line", async () => {
  const table = await read({
    scores: '0.9\n0.2\n0.8\n0.1\n',
    pairs: '2\t1\nA_B\t1\t2\nA_B\t1\tC\t3\nC\t1\t2\nC\t1\tD\t1\n',
  });
  expect(classesOf(table)).toEqual({ matches: [0.9, 0.8], nonMatches: [0.2, 0.1] });
  expect(table.pairs).toMatchObject({ attributes: { fold: { names: ['1', '2'] } } });
});

it('leaves out the diagonal of a symmetric matrix that has only identities', async () => {
  const table = await read({
    scores: '1 0.7 0.2\n0.7 1 0.3\n0.2 0.3 1\n',
    probes: 'a\na\nb\n',
    targets: 'a\na\nb\n',
  });
  expect(classesOf(table).matches).toEqual([0.7, 0.7]);
});

it('writes a BEE matrix that reads back the same', async () => {
  const table = await read({
    scores: bee('D2', 2, 3, [NaN, ...cells.slice(1)]),
    mask: bee('M2', 2, 3, [255, 0, 127, 127, 255, 127]),
    ...sigsets,
  });
  const [scores, probes, targets, mask] = [...beeFiles(table, 0).values()].map((chunks) =>
    Buffer.concat([...chunks]),
  );
  const again = await read({ scores, probes, targets, mask });
  expect(classesOf(again)).toEqual({ matches: [NaN, 0.5], nonMatches: [0.125, 0.375, 0.625] });
  expect(again.algorithms[0].direction).toBe('distance');
});

it('converts a large matrix into the scratch folder', async () => {
  const body = Buffer.alloc(3000 * 3000 * 4, Buffer.from([0x3f, 0, 0, 0]));
  const labels = 'x\ny\n'.repeat(1500);
  const table = await read({
    scores: Buffer.concat([bee('S2', 3000, 3000, [], true), body]),
    probes: labels,
    targets: labels,
  });
  expect(table.algorithms[0].values).toMatchObject({
    path: expect.stringContaining(scratch),
    length: 9e6,
    byteOffset: 0,
  });
});

describe('embeddings', () => {
  const vectors = Array.from({ length: 37 }, (_, row) =>
    Array.from({ length: 19 }, (_, axis) => Math.sin(row * 31 + axis * axis * row + 1)),
  );
  const photos = vectors.map((_, row) => `p${row % 5}/${row}.jpg`);
  const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
  const metrics = {
    cosine: (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)),
    euclidean: (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis])),
  };
  const asNpy = {
    scores: npy('<f8', [37, 19], Float64Array.from(vectors.flat())),
    photos: photos.join('\n'),
  };
  const asTable = {
    scores: `photo,${vectors[0].map((_, axis) => axis)}\n${vectors.map((vector, row) => `${photos[row]},${vector}\n`).join('')}`,
  };

  it.each(Object.entries(metrics))('gives the %s score of every pair', async (metric, plain) => {
    const matches = vectors.flatMap((a, i) =>
      vectors.filter((_, j) => i !== j && i % 5 === j % 5).map((b) => expect.closeTo(plain(a, b), 10)),
    );
    for (const contents of [asNpy, asTable])
      expect(classesOf(await read(contents, { metric })).matches).toEqual(matches);
  });

  it('scores only the listed pairs', async () => {
    const table = await read({ ...asNpy, pairs: 'probe,target,same\n36.jpg,1.jpg,1\n2.jpg,36.jpg,0\n' });
    expect(classesOf(table).nonMatches).toEqual([
      expect.closeTo(metrics.cosine(vectors[2], vectors[36]), 12),
    ]);
  });
});

it.each([
  [
    { scores: 'same,probe_identity,target_identity,score\n1,a,a,1\n1,a,b,2\n' },
    'row 3, column "same": it says match, but the identities are "a" and "b"',
  ],
  [{ scores: 'pair,same,score\np,1,1\np,0,2\n' }, 'row 3: row 2 has the same pair with the opposite truth'],
  [{ scores: 'same,score\n1,1\n2,2\n' }, 'row 3, column "same"'],
  [{ scores: 'same,score\n1,1\n,2\n' }, 'row 3, column "same": nothing says'],
  [{ scores: 'same,score,score\n1,1,2\n' }, 'two columns have this name'],
  [{ scores: ',a,b\na,1,2\nb,3,4\nTotal,4,6\n' }, 'looks like a summary'],
  [{ scores: scoreLines }, 'nothing says which scores'],
  [
    { scores: bee('S2', 2, 3, cells), probes: sigsets.targets, targets: sigsets.probes },
    'it lists 3, but there are 2 rows',
  ],
  [
    { scores: bee('S2', 2, 3, cells), mask: bee('M2', 2, 3, [255, 255, 127, 127, 255, 127]), ...sigsets },
    'the mask has a match',
  ],
  [{ scores: bee('S2', 100_000, 100_000, cells), ...sigsets }, 'promises 40,000,000,000 bytes'],
  [{ scores: gzipSync(npy('<f8', [1e9, 1e9], Float64Array.of(1))), ...lists }, 'more than the limit'],
])('refuses bad input (%#)', async (contents, message) => {
  await expect(read(contents)).rejects.toThrow(message);
});

it('joins scores that name their pairs to a list of pairs by name', async () => {
  const valuesOf = async (scores, pairs) => [
    ...((await read({ scores, pairs })).algorithms[0].values as any),
  ];
  const pairs = 'pair,same\na,1\nb,1\nc,0\n';
  expect(await valuesOf('pair,score\nc,3\na,1\nb,2\n', pairs)).toEqual([1, 2, 3]);
  expect(await valuesOf('pair,score\nx,3\ny,1\nz,2\n', pairs)).toEqual([3, 1, 2]);
  expect(await valuesOf('probe,target,score\nu,w,2\nu,v,1\n', 'probe,target,same\nu,v,1\nu,w,0\n')).toEqual([
    1, 2,
  ]);
  await expect(valuesOf('pair,score\nc,3\nz,1\nb,2\n', pairs)).rejects.toThrow(
    /row 3.*not those of the list/,
  );
});
