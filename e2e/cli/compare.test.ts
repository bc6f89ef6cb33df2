import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulateMatchingProject } from '@likeness/demo/matching';
import { describe, expect, it } from 'vitest';
import { likeness, likenessJson, referenceData, scratchFolder } from '../support/likeness';

const folder = scratchFolder();
const file = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
const scale = ['--sure-same', '1', '--sure-different', '5'];

describe('likeness compare', () => {
  const { scoresCsv, experiments } = simulateMatchingProject();
  mkdirSync(join(folder, 'trials'));
  for (const { name, trialsCsv } of experiments) file(`trials/${name}.csv`, trialsCsv);
  const demo = [
    'compare',
    '--trials',
    join(folder, 'trials'),
    '--scores',
    file('scores.csv', scoresCsv),
    ...scale,
  ];

  it("gives the simulated study an outcome like O'Toole's, keeping exposure times apart", () => {
    const result = likenessJson([...demo, '--by', 'difficulty', '--anova']);
    expect(result).toMatchObject({
      condition: '2 s',
      pairs: 240,
      unit: 'identity',
      humans: { participants: 49 },
    });
    expect(result.otherConditions.map(({ humans }) => humans.participants)).toEqual([22, 20]);
    expect(result.groups[0].algorithms.map(({ verdict }) => verdict).join(' ')).toBe(
      'better better better undecided worse worse worse',
    );
    expect(result.experiment.conditions[0].anova).toMatchObject({
      within: ['difficulty', 'face_sex'],
      between: ['participant_sex'],
    });
    expect(result.experiment.across.contrasts.map(({ p }) => p < 0.05)).toEqual([true, false, true]);
  });

  it('writes text, a plot and a report', () => {
    const [plot, report] = ['plot.svg', 'report.html'].map((name) => join(folder, name));
    const { stdout } = likeness([
      ...demo,
      '--pool',
      '--score',
      'Alder,Rowan',
      '--chosen-by',
      'rowan',
      '--plot',
      plot,
      '--report',
      report,
    ]);
    expect(stdout).toContain('Alder is more accurate than people; Rowan gets no verdict.');
    expect(readFileSync(plot, 'utf8')).toContain('91 participants');
    expect(readFileSync(report, 'utf8')).toContain('were pooled');
  });

  const scores = file('small.csv', 'pair,same,score\nx,1,0.9\ny,0,0.1\n');
  const trials = file(
    'bad.csv',
    'participant,pair,rating,rt_ms\na,x,1,900\na,y,5,900\na,z,2,900\nb,x,9,90\nb,y,1,90\n',
  );

  it('stops at bad trials, or skips them when asked, and names them either way', () => {
    const args = ['compare', '--trials', trials, '--scores', scores, ...scale];
    expect(likeness(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('bad.csv, row 5') });
    expect(likeness([...args, '--sure-different', '9'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/bad\.csv.*pair "z"/),
    });
    const result = likenessJson([...args, '--skip-bad-trials', '--min-rt', '200']);
    expect(result.problems.map(({ kind }) => kind)).toEqual(['unknown pair', 'off scale']);
    expect(result.exclusions).toMatchObject([{ participant: 'b', rule: 'too fast' }]);
    expect(result.humans).toMatchObject({ participants: 1, meanAuc: 1 });
  });

  it('never writes over the trials', () => {
    expect(likeness(['compare', '--trials', trials, ...scale, '--plot', trials]).stderr).toContain(
      'one of the input files',
    );
  });

  it('asks when scores of undeclared direction look like distances', () => {
    const negated = scoresCsv.replace(
      /,(-?)([\d.]+)$/gm,
      (_, sign, digits) => `,${sign ? '' : '-'}${digits}`,
    );
    const { status, stderr } = likeness([...demo, '--scores', file('negated.csv', negated)]);
    expect(status).toBe(1);
    expect(stderr).toContain('"Rowan" look like distances');
  });
});

describe.skipIf(!referenceData)('likeness compare on real data', () => {
  const data = (path) => join(referenceData!, 'trials', path);
  const close = (value) => expect.closeTo(value, 6);

  it('gives the known values of DemogPairs', () => {
    const files = ['--trials', data('demogpairs/trials.csv'), '--scores', data('demogpairs/scores.csv')];
    expect(likenessJson(['compare', ...files, '--sure-same', '4', '--sure-different', '0'])).toMatchObject({
      pairs: 540,
      humans: {
        participants: 232,
        participantsInMean: 202,
        meanAuc: close(0.798412),
        pooledAuc: close(0.773523),
        crowdAuc: close(0.884281),
      },
      algorithms: [
        { name: 'ir50', auc: close(0.726566), meanAuc: close(0.619652), difference: close(-0.186687) },
        { name: 'lightcnn', auc: close(0.660051), meanAuc: close(0.605557), difference: close(-0.202703) },
      ],
    });
  });

  it('gives the published accuracies of a folder of PsychoPy files', () => {
    const keys = ['--keys', 'z=1,m=0', '--sure-same', '1', '--sure-different', '0'];
    const { participants } = likenessJson(['compare', '--trials', data('psychopy'), ...keys]);
    expect(Object.fromEntries(participants.map(({ name, accuracy }) => [name, accuracy]))).toEqual({
      320307: 235 / 240,
      129950: 226 / 240,
      340808: 194 / 240,
    });
  });
});
