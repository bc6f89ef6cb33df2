import type { DisagreementResult } from '@likeness/analyses/disagreement';
import type { ExperimentResult } from '@likeness/analyses/experiment';
import type { FusionResult } from '@likeness/analyses/fusion';
import type { NameVerificationResult } from '@likeness/analyses/name-verification';
import type { Ratings } from '@likeness/analyses/trials';
import { decimal, interval, significant } from '@likeness/figures/numbers';
import { textTable } from '../output/print';
import type { CompareFlags } from './options';

interface FurtherAnalyses {
  experiment?: ExperimentResult;
  fusion?: FusionResult;
  disagreements?: DisagreementResult;
  nameVerification?: NameVerificationResult;
}

export async function analyseFurther(ratings: Ratings, flags: CompareFlags): Promise<FurtherAnalyses> {
  const results: FurtherAnalyses = {};
  if (flags.anova) {
    results.experiment = (await import('@likeness/analyses/experiment')).analyseExperiment(ratings, flags);
  }
  if (flags.fusion)
    results.fusion = (await import('@likeness/analyses/fusion')).analyseFusion(ratings, flags);
  if (flags.disagreements) {
    const { findDisagreements } = await import('@likeness/analyses/disagreement');
    results.disagreements = findDisagreements(ratings, { pool: flags.pool, limit: flags.json ? 100 : 5 });
  }
  if (flags.nameVerification) {
    results.nameVerification = (await import('@likeness/analyses/name-verification')).analyseNameVerification(
      ratings,
    );
  }
  return results;
}

/** One paragraph or table each. */
export function furtherText({
  experiment,
  fusion,
  disagreements,
  nameVerification,
}: FurtherAnalyses): string[] {
  return [
    ...(experiment ? experimentText(experiment) : []),
    ...(fusion ? fusionText(fusion) : []),
    ...(disagreements ? disagreementText(disagreements) : []),
    ...(nameVerification ? [nameVerification.headline, anovaText(nameVerification.anova)] : []),
  ];
}

function anovaText({ effects, note, leftOut }: NameVerificationResult['anova']): string {
  const remarks = [
    note ?? [],
    leftOut.length > 0 ? `Left out for incomplete data: ${leftOut.join(', ')}.` : [],
  ];
  return [...effects.map(({ sentence }) => sentence), ...remarks.flat()].join('\n');
}

function experimentText({ factor, conditions, across }: ExperimentResult): string[] {
  const own = conditions.flatMap(({ condition, dPrime, anova, fatigue }) => [
    `== d′${condition === null ? '' : `: ${condition}`} ==`,
    textTable(
      [factor ?? '', 'd′', '95% interval', 'Hit rate', 'False alarm rate', 'Criterion'],
      dPrime.map((cell) => [
        cell.level ?? 'all',
        decimal(cell.mean),
        interval(cell.interval),
        ...[cell.meanHitRate, cell.meanFalseAlarmRate, cell.meanCriterion].map((value) => decimal(value)),
      ]),
    ),
    anovaText(anova),
    ...(fatigue ? [fatigue.sentence] : []),
  ]);
  if (!across) return own;
  const contrasts = across.contrasts.map(({ sentence }) => sentence);
  return [...own, '== d′ across conditions ==', [anovaText(across.anova), ...contrasts].join('\n')];
}

function fusionText({ condition, headline, series }: FusionResult): string[] {
  const sizes = [0, ...series[0].points.map(({ people }) => people)];
  return [
    `== Fusion${condition === null ? '' : `: ${condition}`} ==`,
    headline,
    textTable(
      ['People', ...series.map(({ algorithm }) => (algorithm === null ? 'alone' : `with ${algorithm}`))],
      sizes.map((size) => [
        String(size),
        ...series.map(({ points }) => decimal(points.find(({ people }) => people === size)?.auc)),
      ]),
    ),
  ];
}

function disagreementText({ condition, algorithms }: DisagreementResult): string[] {
  return algorithms.flatMap(({ name, pairs }) => [
    `== Where people and ${name} disagree most${condition === null ? '' : `: ${condition}`} ==`,
    textTable(
      ['Pair', 'Truth', 'Mean rating', 'Score', 'Nearer the truth'],
      pairs.map(({ pair, same, meanRating, score, favours }) => [
        pair,
        same ? 'match' : 'non-match',
        decimal(meanRating, 2),
        score === null ? 'failed' : significant(score),
        favours === 'people' ? 'people' : name,
      ]),
    ),
  ]);
}
