import { holm } from '@likeness/stats/distributions';
import { testDifference } from '@likeness/stats/people';
import { cross, fsum, intersection, rollup } from 'd3-array';
import { splitBy, type Attribute, type Ratings, type TrialGroup } from '../trials';
import { fixed, describeP } from '../wording';
import { anovaOf } from './anova-of';
import { perParticipant, type Measure } from './measures';
import type { ConditionContrast, ExperimentResult } from './result';

type Condition = TrialGroup<string | null>;

/** Condition by `factor`. It is a between factor where each had its own people, and within where most did all. */
export function compareConditions(
  ratings: Ratings,
  conditions: Condition[],
  factor: Attribute | undefined,
  dPrime: Measure,
): ExperimentResult['across'] {
  if (conditions.length < 2) return null;
  const names = new Array<string | null>(ratings.trials.pair.length).fill(null);
  for (const { name, rows } of conditions) for (const row of rows) names[row] = name;
  const condition = { name: 'condition', valueAt: (row: number) => names[row] };
  const rows = Int32Array.from(conditions.flatMap((own) => [...own.rows]));
  const taken = [
    ...rollup(
      rows,
      (own) => new Set(own.map(condition.valueAt)).size,
      (row) => ratings.trials.participant[row],
    ).values(),
  ];
  const repeated = taken.some((count) => count > 1);
  if (repeated && taken.filter((count) => count === conditions.length).length <= taken.length / 2) {
    const note =
      'Some participants are in several conditions but most are not in all, so condition is neither a between nor a within factor. If different people share a name, rename them.';
    return {
      anova: { within: [], between: [], participants: 0, leftOut: [], effects: [], note },
      contrasts: [],
    };
  }

  const within = factor ? [factor] : [];
  const design = repeated
    ? { within: [condition, ...within], between: [] }
    : { within, between: [condition] };
  // As in the ANOVA, a participant's figure is the mean of their cells.
  const levels = factor ? new Set(Array.from(rows, factor.valueAt).filter((level) => level !== null)) : null;
  const meanOfCells: Measure = (own) => {
    if (!factor || !levels?.size) return dPrime(own);
    const cells = splitBy(factor, own).flatMap((cell) =>
      levels.has(cell.name) ? (dPrime(cell.rows) ?? []) : [],
    );
    return cells.length === levels.size ? fsum(cells) / cells.length : null;
  };
  return {
    anova: anovaOf(ratings, rows, design, dPrime),
    contrasts: contrast(
      conditions.map(({ name, rows }) => ({
        name: name ?? '',
        values: perParticipant(ratings, rows, meanOfCells),
      })),
      repeated,
    ),
  };
}

function contrast(
  conditions: { name: string; values: Map<string, number> }[],
  paired: boolean,
): ConditionContrast[] {
  const tests = cross(conditions, conditions)
    .filter(([a, b]) => conditions.indexOf(a) < conditions.indexOf(b))
    .flatMap(([a, b]) => {
      const shared = [...intersection(a.values.keys(), b.values.keys())];
      const [first, second] = [a, b].map(({ values }) =>
        paired ? shared.map((name) => values.get(name) as number) : [...values.values()],
      );
      const test = testDifference(first, second, paired);
      return test ? { ...test, first: a.name, second: b.name } : [];
    });
  const adjusted = holm(tests.map(({ p }) => p));
  return tests.map(({ first, second, value, interval, t, df }, index) => {
    const p = adjusted[index];
    const claim =
      p >= 0.05 ? 'could not be told apart from' : value > 0 ? 'was higher than' : 'was lower than';
    const test = `difference ${fixed(value, 2)}, t(${Number(df.toFixed(1))}) = ${fixed(t, 2)}, ${describeP(p)}`;
    const sentence = `d′ in "${first}" ${claim} that in "${second}" (${test}).`;
    return { conditions: [first, second], difference: value, interval, t, df, p, sentence };
  });
}
