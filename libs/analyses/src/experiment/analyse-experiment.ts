import type { Correction } from '@likeness/stats/people';
import * as z from 'zod';
import { describeCorrection, detectionOf, groupsBy, peopleParameters, requireBothClasses } from '../people';
import {
  answered,
  attributesOf,
  byName,
  describeScale,
  findAttribute,
  requireAttribute,
  splitByCondition,
  splitByParticipant,
  type Attribute,
  type Ratings,
  type TrialGroup,
} from '../trials';
import { listed, fixed } from '../wording';
import { compareConditions } from './across';
import { anovaOf } from './anova-of';
import { fatigueOf } from './fatigue';
import { meanCorrectRt, meanOverParticipants, type Measure } from './measures';
import type { ConditionResult, DPrimeCell, ExperimentResult } from './result';

export const experimentParameters = peopleParameters.omit({ by: true }).extend({
  /** By default O'Toole's: difficulty and the faces' sex within, and the participant's sex between. */
  within: z.array(z.string()).max(6).nullable().default(null),
  between: z.array(z.string()).max(6).nullable().default(null),
});

export type ExperimentParameters = z.input<typeof experimentParameters>;

/** O'Toole's analyses of people: d′ by condition, mixed ANOVAs, the comparison across conditions, and fatigue. */
export function analyseExperiment(ratings: Ratings, parameters: ExperimentParameters = {}): ExperimentResult {
  const { correction, pool, ...named } = experimentParameters.parse(parameters);
  requireBothClasses(ratings);
  const attributes = attributesOf(ratings);
  const sexOf = (level: Attribute['level']): Attribute | undefined =>
    attributes.find(
      (one) => one.level === level && /^((face|pair|participant)_)?(sex|gender)$/.test(one.column),
    );
  const choose = (names: string[] | null, usual: (Attribute | undefined)[]): Attribute[] => [
    ...new Set(names?.map((name) => requireAttribute(attributes, name)) ?? usual.flatMap((one) => one ?? [])),
  ];
  const between = choose(named.between, [sexOf('participant')]);
  const usual = choose(named.within, [findAttribute(attributes, 'difficulty'), sexOf('pair')]);
  const within = usual.filter(
    (one) => !between.includes(one) && (named.within || one.level !== 'participant'),
  );
  const factor = within.at(0);
  const dPrime: Measure = (rows) => detectionOf(ratings, rows, correction).dPrime;

  const groups = splitByCondition(ratings, pool)
    .map(({ name, rows }) => ({ name, rows: answered(ratings, rows) }))
    .sort((a, b) => byName(a.name ?? '', b.name ?? ''));
  const conditions = groups.map(({ name, rows }): ConditionResult => {
    const levels = factor ? groupsBy(ratings, factor.name, rows) : [{ name: null, rows }];
    return {
      condition: name,
      participants: splitByParticipant(ratings, rows).length,
      dPrime: levels.flatMap((level) => dPrimeCell(ratings, level, correction) ?? []),
      anova: anovaOf(ratings, rows, { within, between }, dPrime),
      fatigue: fatigueOf(ratings, rows),
      reactionTimes: levels.flatMap((level) =>
        [true, false].flatMap((same) => {
          const ofClass = level.rows.filter(
            (row) => ratings.pairs.same[ratings.trials.pair[row]] === Number(same),
          );
          const times = meanOverParticipants(ratings, ofClass, meanCorrectRt(ratings));
          return times ? { level: level.name, same, ...times } : [];
        }),
      ),
    };
  });
  const across = compareConditions(ratings, groups, factor, dPrime);
  return {
    factor: factor?.name ?? null,
    conditions,
    across,
    headline: headline(conditions),
    methods: methodsParagraph(ratings, correction, conditions, across),
  };
}

function dPrimeCell(
  ratings: Ratings,
  { name, rows }: TrialGroup<string | null>,
  correction: Correction,
): DPrimeCell | null {
  const [dPrime, hits, falseAlarms, criterion] = (
    ['dPrime', 'hitRate', 'falseAlarmRate', 'criterion'] as const
  ).map((measure) =>
    meanOverParticipants(ratings, rows, (own) => {
      const detection = detectionOf(ratings, own, correction);
      return detection.dPrime === null ? null : detection[measure];
    }),
  );
  if (!dPrime || !hits || !falseAlarms || !criterion) return null;
  return {
    level: name,
    ...dPrime,
    meanHitRate: hits.mean,
    meanFalseAlarmRate: falseAlarms.mean,
    meanCriterion: criterion.mean,
  };
}

function headline(conditions: ConditionResult[]): string {
  const clauses = conditions
    .filter(({ dPrime }) => dPrime.length > 0)
    .map(({ condition, dPrime }) => {
      const means = listed(
        dPrime.map(({ level, mean }) => fixed(mean, 2) + (level === null ? '' : ` (${level})`)),
      );
      return condition === null ? means : `${means} in "${condition}"`;
    });
  return clauses.length > 0
    ? `Mean d′ was ${clauses.join('; ')}.`
    : 'Nobody rated both classes, so there is no d′.';
}

function methodsParagraph(
  { scale }: Ratings,
  correction: Correction,
  conditions: ConditionResult[],
  across: ExperimentResult['across'],
): string {
  const factors = (['within', 'between'] as const).flatMap((kind) => {
    const names = new Set(conditions.flatMap(({ anova }) => (anova.effects.length > 0 ? anova[kind] : [])));
    return names.size > 0 ? `${listed([...names])} ${kind} participants` : [];
  });
  return [
    `Ratings ran ${describeScale(scale)}, and those nearer the "same" end counted as "same".`,
    `d′ was z(hit rate) − z(false alarm rate), with ${describeCorrection(correction)}.`,
    factors.length > 0 &&
      `It was analysed by ANOVA with Type III sums of squares, with ${factors.join(', and ')}, wherever they varied.`,
    across?.contrasts.length &&
      `Conditions were compared by ANOVA, and in pairs by ${across.anova.between.length > 0 ? "Welch's" : 'paired'} t tests with Holm's adjustment.`,
    conditions.some(({ fatigue }) => fatigue) &&
      "Fatigue was assessed by Pearson's correlation of trial number with the verification rate and the false accept rate at that trial.",
  ]
    .filter(Boolean)
    .join(' ');
}
