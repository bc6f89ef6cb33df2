import type { RatingScale } from '@likeness/formats/data';
import { sum } from 'd3-array';
import { describeScale } from '../trials';
import { counted, listed } from '../wording';
import type { ComparisonPanel, ConditionComparison } from './result';
import { ALPHA, FEW_PAIRS } from './verdicts';

export function methodsParagraph(
  scale: RatingScale,
  conditions: ConditionComparison[],
  by: string | null,
  pooled: string[],
): string {
  const samples = conditions.map(({ condition, overall: { humans, pairs, matches, nonMatches } }) => {
    const sample = `${counted(humans.participants, 'participant')} rated ${counted(pairs, 'pair')} (${matches} match, ${nonMatches} non-match)`;
    return condition === null ? sample : `${sample} in "${condition}"`;
  });
  const panels = conditions.flatMap(({ overall, groups }) => [overall, ...groups]);
  const leftOut = sum(conditions, ({ overall }) => overall.humans.leftOutOfMean.length);
  return [
    `${listed(samples)}, on a scale ${describeScale(scale)}.`,
    conditions.length > 1 && 'Each condition was analysed apart.',
    pooled.length > 1 && `The conditions ${listed(pooled.map((name) => `"${name}"`))} were pooled.`,
    "Human accuracy is the mean of each participant's own area under the ROC curve (AUC), ties counting one half.",
    leftOut > 0 &&
      `It leaves out ${counted(leftOut, 'participant')} who rated only one class of pair${panels[0].algorithms.length > 0 ? ', as do the tests' : ''}.`,
    ...(panels[0].algorithms.length > 0 ? describeTest(panels) : []),
    by !== null && `The analysis was repeated for each value of ${by}, with no adjustment across values.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeTest(panels: ComparisonPanel[]): (string | false)[] {
  const [{ unit, algorithms }] = panels;
  const tested = algorithms.filter(({ p }) => p !== null).length;
  return [
    "A few rating steps cannot reach the AUC of a continuous score, so for each participant an algorithm's scores on that participant's pairs were ranked and replaced by the participant's own sorted ratings.",
    `The mean difference in AUC was tested by Obuchowski and Rockette's method, with participants and pairs both random and a jackknife over ${unit === 'identity' ? 'identities' : 'pairs (identities were not known)'}.`,
    `Tests were two-sided at ${ALPHA}${tested > 1 ? `, with Holm's adjustment across the ${tested} algorithms; the 95% intervals are unadjusted` : ''}.`,
    panels.some((panel) => panel.medianPairsPerParticipant < FEW_PAIRS) &&
      `Where the median participant rated fewer than ${FEW_PAIRS} pairs, an algorithm was called worse only if that also held on its plain scores.`,
    panels.some((panel) => panel.algorithms.some(({ failed }) => failed > 0)) &&
      'A failed comparison ranked below every score.',
  ];
}

/** What a reader must know about one condition's data. */
export function notesOn({ condition, overall: { humans, algorithms } }: ConditionComparison): string[] {
  return [
    (humans.meanAucInterval?.[1] ?? humans.meanAuc ?? 1) < 0.5 &&
      'People did worse than chance. Check that the ends of the scale are the right way round.',
    humans.missing > 0 &&
      `No response was given in ${counted(humans.missing, 'trial')}, left out as missing data.`,
    humans.leftOutOfMean.length > 0 &&
      `The mean leaves out ${counted(humans.leftOutOfMean.length, 'participant')} who rated only one class of pair.`,
    ...algorithms.flatMap(({ name, failed, unscored, aucWithoutFailures }) => [
      failed > 0 &&
        `${name} failed on ${counted(failed, 'rated pair')}, ranked below every score. Its AUC without them is ${aucWithoutFailures?.toFixed(3) ?? 'undefined'}.`,
      unscored > 0 &&
        `${name} has no score for ${counted(unscored, 'rated pair')}, so it is compared with people on the others.`,
    ]),
  ]
    .filter((note) => note !== false)
    .map((note) => (condition === null ? note : `${condition}: ${note}`));
}
