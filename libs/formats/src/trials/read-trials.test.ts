import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FormatError } from '../errors';
import { file, reference, referenceData } from '../testing/files';
import { readTrials, trialTableCsv } from '.';

const csvOf = (trials) => [...trialTableCsv(trials)].join('');
const read = async (content, mapping = {}) => csvOf(await readTrials([file(content, 'p1.csv')], mapping));

const psychoPy = `left,right,practice.keys,resp_1.keys,resp_1.rt,resp_2.keys,resp_2.rt,main.thisTrialN,participant,
,,,,,,,,007,
a.png,a.png,['z'],,,,,,007,
a.png,a.png,,['z'],[0.5],,,0,007,
a.png,b.png,,,,m,1.25,1,007,
b.png,b.png,,,,None,,2,007,
`;
const jsPsych = JSON.stringify([
  { trial_type: 'html-button-response', trial_index: 0, stimulus: '<p>Begin</p>', response: 0, rt: 9 },
  {
    trial_type: 'same-different-image',
    trial_index: 1,
    stimulus: ['a.png', 'b.png'],
    answer: 'different',
    response: 'q',
    rt: 700,
  },
  {
    trial_type: 'same-different-image',
    trial_index: 2,
    stimulus: ['a.png', 'c.png'],
    answer: 'same',
    response: null,
    rt: null,
  },
]);
const keys = { ratingValues: { Z: 1, m: 0, q: 0 }, attributes: [] };

it('reads a plain table and its own export', async () => {
  const exported = await read(
    'Participant;Pair;Rating;Same;RT ms;constructor\n01;=x;2,5;no;812;é\n02;y;NA;;;\n',
  );
  expect(exported).toBe("participant,pair,same,rating,rt_ms,constructor\n01,'=x,0,2.5,812,é\n02,y,,,,\n");
  expect(await read(exported)).toBe(exported);
});

it("merges PsychoPy's blocks, without the practice", async () => {
  expect(await read(psychoPy, keys)).toBe(`participant,probe,target,same,rating,trial,rt_ms,block
007,a.png,a.png,1,1,1,500,resp_1.keys
007,a.png,b.png,0,0,2,1250,resp_2.keys
007,b.png,b.png,1,,3,,resp_2.keys
`);
});

it("finds the trials among jsPsych's screens", async () => {
  expect(await read(jsPsych, keys)).toBe(
    'participant,probe,target,same,rating,trial,rt_ms\np1,a.png,b.png,0,0,1,700\np1,a.png,c.png,1,,2,\n',
  );
});

it('unfolds wide tables', async () => {
  expect(await read('pair,same,subject1,subject2\nx,1,5,\ny,0,1,2\n')).toBe(
    'participant,pair,same,rating\nsubject1,x,1,5\nsubject1,y,0,1\nsubject2,y,0,2\n',
  );
  expect(await read('participant,age,1,2\na,31,5,1\n')).toBe(
    'participant,pair,rating,age\na,1,5,31\na,2,1,31\n',
  );
});

it('joins a file per participant, in any order', async () => {
  const files = [file('pair,rating\nx,Same\n', 'b.csv'), file('rating,pair,room\ndifferent,x,2\n', 'a.csv')];
  expect(csvOf(await readTrials(files, { scale: { sureSame: 1, sureDifferent: 5 } }))).toBe(
    'participant,pair,rating,room\na,x,5,2\nb,x,1,\n',
  );
});

it.each([
  [
    'participant,pair,rating\na,x,1\na,y,9\n',
    { scale: { sureSame: 1, sureDifferent: 5 } },
    'row 3, column "rating": 9 is off the scale',
  ],
  ['participant,pair,rating\na,x,1\n,y,2\n', {}, 'row 3, column "participant": the cell is empty'],
  ['who,pair,rating\na,x,1\nb,x,2\n', {}, 'no column of participants'],
  ['participant,pair,a,b\np,x,1,2\n', { rating: ['a', 'b'] }, 'more than one of "a", "b" is filled'],
  [psychoPy, {}, 'row 4, column "resp_1.keys": "z" is not a rating'],
])('refuses bad input (%#)', async (content, mapping, message) => {
  await expect(read(content, mapping)).rejects.toThrow(message);
});

async function survivesDamage(bytes: Buffer, mapping, numRuns: number) {
  await fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.option(fc.nat(255), { freq: 3 }), async (at, byte) => {
      const damaged = byte === null ? bytes.subarray(0, at) : Buffer.from(bytes).fill(byte, at, at + 1);
      const outcome = await readTrials([file(damaged)], mapping).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(FormatError);
      else
        expect([outcome.rating.length, outcome.participant.codes.length]).toEqual([
          outcome.count,
          outcome.count,
        ]);
    }),
    { numRuns },
  );
}

it.each([psychoPy, jsPsych, 'pair,a1,a2\nx,1,5\ny,0,1\n'])(
  'ends in a clear error or a whole table when damaged (%#)',
  (content) => survivesDamage(Buffer.from(content), keys, 50),
);

describe.skipIf(!referenceData)('real trials', () => {
  const folder = (name: string, ending: string) =>
    readdirSync(reference(`trials/${name}`).path)
      .filter((each) => each.endsWith(ending))
      .map((each) => reference(`trials/${name}/${each}`));

  it('gives the published PsychoPy accuracies', async () => {
    const { participant, rating, same, count } = await readTrials(folder('psychopy', '.csv'), keys);
    const correct = participant.names.map(
      (_, code) =>
        rating.filter((value, row) => participant.codes[row] === code && value === same![row]).length,
    );
    expect(count).toBe(720);
    expect(correct.map((each) => each / 2.4)).toEqual(
      [97.92, 94.17, 80.83].map((percent) => expect.closeTo(percent, 2)),
    );
  });

  it("agrees with the workbooks' own record of correct answers", async () => {
    const mapping = { probe: 'StudyUpper', target: 'TargetUpper', ratingValues: { S: 1, D: 0 } };
    const files = folder('psychtoolbox', '.xlsx');
    const { rating, same, attributes } = await readTrials(files, mapping);
    const { names, codes } = attributes.isCorrect;
    expect([...rating].map((value, row) => String(Number(value === same![row])))).toEqual(
      [...codes].map((code) => names[code]),
    );
    const bytes = readFileSync(files[0].path);
    for (const at of await fc.sample(fc.integer({ min: 10_000, max: 50_000 }), 20)) {
      const damaged = file(Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1));
      await expect(readTrials([damaged], mapping)).rejects.toThrow('it is damaged');
    }
  });
});

it('keeps participants apart whose names differ only in case, and says so', async () => {
  const { participant, warnings } = await readTrials([
    file('participant,pair,rating\nAnn,a,1\nANN,b,2\nBo,a,1\n'),
  ]);
  expect(participant.names).toHaveLength(3);
  expect(warnings).toEqual([expect.stringContaining('"Ann", "ANN": taken for different participants')]);
});
