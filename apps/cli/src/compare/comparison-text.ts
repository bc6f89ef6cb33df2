import type { ComparisonPanel, ComparisonResult } from '@likeness/analyses/comparison';
import type { ParticipantResult, PeopleResult } from '@likeness/analyses/people';
import { counted, decimal, interval, percent, pValue, signed } from '@likeness/figures/numbers';
import { textTable } from '../output/print';

const KEY = [
  "Mean AUC averages over participants, each on their own pairs. Pooled puts all ratings together, and crowd uses each pair's mean rating.",
  "A few rating steps cannot reach the AUC of a continuous score, so the difference uses an algorithm's AUC on each participant's own scale. FAR is the false accept rate.",
];

/** One paragraph or table each. With people alone, each participant gets a row. */
export function comparisonText({ conditions, by, notes }: ComparisonResult, people: PeopleResult): string[] {
  const alone = conditions[0].overall.algorithms.length === 0;
  const panels = conditions.flatMap(({ condition, overall, groups, untypicalPairs }, index) => {
    const own = people.conditions[index];
    return [overall, ...groups].flatMap((panel, place) => {
      const title = [condition, panel.group === null ? null : `${by}: ${panel.group}`]
        .filter(Boolean)
        .join(', ');
      return [
        ...(title ? [`== ${title} ==`] : []),
        panel.headline,
        ...(panel === overall && untypicalPairs ? [untypicalPairs] : []),
        humansText(panel),
        ...(alone
          ? [participantTable([own.overall, ...own.groups][place].participants)]
          : algorithmText(panel)),
      ];
    });
  });
  const apart =
    conditions.length > 1 ? ['Experiments and exposure times are kept apart; --pool joins them.'] : [];
  return [...panels, [...notes, ...apart, ...KEY.slice(0, alone ? 1 : 2)].join('\n')];
}

function humansText({ humans, pairs, matches, nonMatches }: ComparisonPanel): string {
  const limits = humans.meanAucInterval ? ` (95% interval ${interval(humans.meanAucInterval)})` : '';
  return [
    `${counted(humans.participants, 'participant')} gave ${counted(humans.trials, 'rating')} of ${counted(pairs, 'pair')} (${matches} match, ${nonMatches} non-match).`,
    `Their mean AUC is ${decimal(humans.meanAuc)}${limits}, pooled ${decimal(humans.pooledAuc)}, crowd ${decimal(humans.crowdAuc)}.`,
    `Their mean accuracy is ${percent(humans.meanAccuracy)}, d′ ${decimal(humans.meanDPrime, 2)}, criterion ${decimal(humans.meanCriterion, 2)}.`,
  ].join('\n');
}

function algorithmText({ algorithms }: ComparisonPanel): string[] {
  const table = textTable(
    [
      'Algorithm',
      'AUC',
      'Mean AUC',
      'On scale',
      'Difference',
      '95% interval',
      'p (Holm)',
      'Verdict',
      'Leads at FAR',
    ],
    algorithms.map((algorithm) => [
      algorithm.name,
      decimal(algorithm.auc),
      decimal(algorithm.meanAuc),
      decimal(algorithm.meanAucOnScale),
      signed(algorithm.difference),
      interval(algorithm.interval, signed),
      pValue(algorithm.p),
      algorithm.verdict ?? 'none',
      algorithm.leads.map((ends) => [...new Set(ends)].map((far) => percent(far, 0)).join('–')).join(', ') ||
        'none',
    ]),
  );
  const remarks = algorithms.flatMap(({ name, note }) => (note ? `${name}: ${note}` : []));
  return remarks.length > 0 ? [table, remarks.join('\n')] : [table];
}

function participantTable(participants: ParticipantResult[]): string {
  return textTable(
    ['Participant', 'Trials', 'Accuracy', 'Hit rate', 'False alarm rate', 'd′', 'Criterion', 'AUC'],
    participants.map((person) => [
      person.name,
      String(person.matches + person.nonMatches),
      ...[person.accuracy, person.hitRate, person.falseAlarmRate].map((rate) => percent(rate, 2)),
      ...[person.dPrime, person.criterion, person.auc].map((value) => decimal(value)),
    ]),
  );
}
