import { normalQuantile } from '../distributions';

export const corrections = ['log-linear', 'extremes'] as const;

/** `log-linear` is (x + 0.5) / (n + 1) for everyone; `extremes` moves only rates of 0 and 1, by 1 / 2n. */
export type Correction = (typeof corrections)[number];

interface Decisions {
  hits: number;
  matches: number;
  falseAlarms: number;
  nonMatches: number;
}

/** Null without both classes. A positive criterion leans towards "different". */
export function signalDetection(
  { hits, matches, falseAlarms, nonMatches }: Decisions,
  correction: Correction,
): { dPrime: number; criterion: number } | null {
  if (matches === 0 || nonMatches === 0) return null;
  const z = (count: number, total: number): number =>
    normalQuantile(
      correction === 'log-linear'
        ? (count + 0.5) / (total + 1)
        : Math.min(Math.max(count, 0.5), total - 0.5) / total,
    );
  const [hit, falseAlarm] = [z(hits, matches), z(falseAlarms, nonMatches)];
  return { dPrime: hit - falseAlarm, criterion: 0 - (hit + falseAlarm) / 2 };
}
