import { compareWithPeople } from '@likeness/analyses/comparison';
import { cross, range } from 'd3-array';
import { parseHTML } from 'linkedom';
import { expect, it } from 'vitest';
import { decimal } from '../numbers';
import { comparisonReport, reportHtml, studyReport } from '.';

const name = '<img src=x>';
const labels = (names, codes) => ({ names, codes: Uint32Array.from(codes) });

function comparison() {
  const trials = cross(range(4), range(20));
  return compareWithPeople(
    {
      scale: { sureSame: 5, sureDifferent: 1 },
      participants: { names: range(4).map(String), attributes: {} },
      pairs: {
        names: range(20).map(String),
        same: Uint8Array.from(range(20), (pair) => pair % 2),
        attributes: {
          difficulty: labels(
            ['easy', 'difficult'],
            range(20).map((pair) => Number(pair >= 10)),
          ),
        },
      },
      trials: {
        participant: Uint32Array.from(trials, ([person]) => person),
        pair: Uint32Array.from(trials, ([, pair]) => pair),
        rating: Float64Array.from(
          trials,
          ([person, pair]) => 1 + (pair % 2) + (((person + 1) * (pair >> 1)) % 4),
        ),
        attributes: {},
      },
      algorithms: [
        {
          name,
          direction: 'similarity',
          scores: Float64Array.from(range(20), (pair) => (pair % 2) * 2 + (pair % 5)),
        },
      ],
    } as any,
    { by: 'difficulty' },
  );
}

it('holds a comparison’s numbers, methods, seed and hashes, and loads nothing', () => {
  const result = comparison();
  const { overall } = result.conditions[0];
  const inputs = [{ name: 'trials.csv', hash: 'ab'.repeat(32) }];
  const { document } = parseHTML(reportHtml(comparisonReport(result), { seed: 417, inputs, project: name }));
  const rows = [...document.querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map((cell) => cell.textContent),
  );
  expect(rows.map((row) => row.slice(0, 2))).toEqual(
    expect.arrayContaining([
      [name, decimal(overall.algorithms[0].auc)],
      ['seed', '417'],
      ['trials.csv', inputs[0].hash],
    ]),
  );
  expect(document.querySelector('.headline')!.textContent).toBe(overall.headline);
  expect(document.body.textContent).toContain(result.methods);
  expect(document.body.textContent).not.toContain('Simulated');
  expect(document.querySelectorAll('svg')).toHaveLength(2);
  expect(document.querySelectorAll('img, script, link, [href]')).toHaveLength(0);
});

it('marks a simulation in its text and its figure, and embeds images', () => {
  const rate = { hitRate: 0.5, interval: [0.4, 0.6] as [number, number] };
  const levels = [0, 1].map((noise) => ({ noise, exemplars: rate, averages: rate }));
  const result = { study: 'simulation', headline: 'H', methods: 'M', chance: 0.1, levels } as const;
  const image = { caption: name, type: 'image/png', bytes: Uint8Array.of(1, 2, 3) } as const;
  const { document } = parseHTML(reportHtml(studyReport(result, [image]), { inputs: [] }));
  expect(document.querySelector('.warning')!.textContent).toContain('Simulated data');
  expect(document.querySelector('svg')!.textContent).toContain('Simulated data');
  expect([...document.querySelectorAll('img')].map(({ src }) => src)).toEqual(['data:image/png;base64,AQID']);
});

it('folds a long list of inputs under one hash, whatever their order', () => {
  const inputs = range(10, 40).map((index) => ({ name: `${index}.jpg`, hash: `${index}` }));
  const report = { title: 'T', headline: 'H', methods: 'M', sections: [] };
  const { document } = parseHTML(reportHtml(report, { inputs: inputs.toReversed() }));
  expect(document.querySelectorAll('details tbody tr')).toHaveLength(30);
  // seq 10 39 | sha256sum
  expect(document.body.textContent).toContain(
    'ee7b8bc857fd2418cb3d02ec31e9267ec89d7a28b425310859e4611f596afffd',
  );
});
