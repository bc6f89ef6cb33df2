import type { RatingScale, TrialTable } from '@likeness/formats/data';
import { labelAt } from '../scores';
import { counted } from '../wording';
import { describeScale } from './wording';

const kinds = {
  'unknown pair': ['a pair that is not among the scores', 'Name each pair as the scores do.'],
  'truth conflict': [
    'a pair whose truth is disputed by the scores or by another trial',
    'Correct the column that says which pairs show the same person.',
  ],
  'no truth': [
    'a pair that is not known to be a match or a non-match',
    'Add a "same" column to the trials, or give the scores too.',
  ],
  'off scale': ['a rating off the scale', 'Check the ends of the scale, and leave missing responses empty.'],
  unnamed: ['no participant or no pair', 'Fill in the empty names.'],
} as const;

export type ProblemKind = keyof typeof kinds;

/** Trials that cannot be used, all for one reason. */
export interface TrialProblem {
  kind: ProblemKind;
  trials: number;
  /** Names the first few. */
  message: string;
  remedy: string;
}

const EXAMPLES = 3;

export function describePair({ pair, probe, target }: TrialTable, row: number): string {
  return labelAt(pair, row) ?? [probe, target].map((side) => labelAt(side, row) ?? '').join(' / ');
}

export function describeProblem(
  table: TrialTable,
  scale: RatingScale,
  kind: ProblemKind,
  rows: number[],
): TrialProblem {
  const [what, remedy] = kinds[kind];
  const examples = rows.slice(0, EXAMPLES).map((row) => {
    const trial = `participant "${labelAt(table.participant, row) ?? ''}", pair "${describePair(table, row)}"`;
    return kind === 'off scale' ? `${table.rating[row]} (${trial})` : trial;
  });
  if (rows.length > EXAMPLES) examples.push(`and ${counted(rows.length - EXAMPLES, 'other')}`);
  const detail = kind === 'off scale' ? `, which runs ${describeScale(scale)}` : '';
  const message = `${counted(rows.length, 'trial has', 'trials have')} ${what}${detail}: ${examples.join('; ')}.`;
  return { kind, trials: rows.length, message, remedy };
}
