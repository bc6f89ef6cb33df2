import type { Humans, Interval } from '../people';
import { counted, listed, fixed, describeP } from '../wording';
import type { AlgorithmComparison, Verdict } from './result';

const claims: [Verdict | null, string, string][] = [
  ['better', 'is more accurate than people', 'are more accurate than people'],
  ['worse', 'is less accurate than people', 'are less accurate than people'],
  ['undecided', 'cannot be told apart from people', 'cannot be told apart from people'],
  [null, 'gets no verdict', 'get no verdict'],
];

const MOST_NAMED = 4;

export function headline(humans: Humans, algorithms: AlgorithmComparison[]): string {
  if (humans.meanAuc === null) return 'Nobody rated both match and non-match pairs here.';
  if (algorithms.length === 0) {
    return `The mean AUC of ${counted(humans.participantsInMean, 'participant')} is ${fixed(humans.meanAuc, 3)}.`;
  }
  const clauses = claims.flatMap(([verdict, one, many]) => {
    const names = algorithms.filter((algorithm) => algorithm.verdict === verdict).map(({ name }) => name);
    if (names.length === 0) return [];
    const subject = names.length > MOST_NAMED ? counted(names.length, 'algorithm') : listed(names);
    return `${subject} ${names.length === 1 ? one : many}`;
  });
  return `${clauses.join('; ')}.`;
}

export function verdictSentence(algorithm: Omit<AlgorithmComparison, 'sentence'>): string {
  const { name, verdict, difference, interval, p, unadjustedP, note, leads } = algorithm;
  const claim = `${name} ${claims.find(([kind]) => kind === verdict)?.[1]}`;
  if (difference === null || interval === null || p === null) return `${claim}. ${note ?? ''}`.trim();
  const gap = `${fixed(Math.abs(difference), 3)} ${difference < 0 ? 'below' : 'above'}`;
  const limits = interval.map((limit) => fixed(limit, 3)).join(' to ');
  return [
    `${claim}: on their scale its AUC is ${gap} theirs (95% interval of the difference ${limits}, ${p === unadjustedP ? '' : 'adjusted '}${describeP(p)}).`,
    note ?? [],
    describeLeads(leads),
  ]
    .flat()
    .join(' ');
}

function describeLeads(leads: Interval[]): string {
  if (leads.length === 0) return 'On their scale its curve is nowhere above theirs.';
  if (leads[0][0] === 0 && leads[0][1] === 1) return 'On their scale its curve is above theirs throughout.';
  const percent = (rate: number): number => Math.round(rate * 100);
  const ranges = leads.map(([from, to]) =>
    from === to ? `${percent(to)}%` : `${percent(from)} to ${percent(to)}%`,
  );
  return `On their scale its curve is above theirs at false accept rates of ${listed(ranges)}.`;
}
