import { labelsOf } from '@likeness/formats/tables';
import type { Ratings } from '../ratings';

/**
 * Ratings from one object per trial: participant, pair, same, rating, and optionally scores, identities, trial,
 * rtMs, exposureMs and the attributes ofPair, ofParticipant and ofTrial. High is "same" unless a scale is given.
 */
export function ratingsOf(rows: any[], scale = { sureSame: 5, sureDifferent: 1 }): Ratings {
  const [participants, pairs] = ['participant', 'pair'].map((key) =>
    labelsOf(rows.map((row) => `${row[key]}`)),
  );
  const firstRows = ({ names, codes }) => names.map((_, code) => rows[codes.indexOf(code)]);
  const attributes = (own, key) =>
    Object.fromEntries(
      Object.keys(own[0][key] ?? {}).map((name) => [name, labelsOf(own.map((row) => `${row[key][name]}`))]),
    );
  const numbers = (key) => (key in rows[0] ? Float64Array.from(rows, (row) => row[key]) : undefined);
  const pairRows = firstRows(pairs);
  const identities = rows[0].identities && labelsOf(pairRows.flatMap((row) => row.identities.map(String)));
  const side = (which) =>
    identities && { ...identities, codes: identities.codes.filter((_, at) => at % 2 === which) };
  return {
    scale,
    participants: {
      names: participants.names,
      attributes: attributes(firstRows(participants), 'ofParticipant'),
    },
    pairs: {
      names: pairs.names,
      same: Uint8Array.from(pairRows, (row: any) => Number(row.same)),
      probeIdentity: side(0),
      targetIdentity: side(1),
      attributes: attributes(pairRows, 'ofPair'),
    },
    trials: {
      participant: participants.codes,
      pair: pairs.codes,
      rating: numbers('rating')!,
      trial: numbers('trial'),
      rtMs: numbers('rtMs'),
      exposureMs: numbers('exposureMs'),
      attributes: attributes(rows, 'ofTrial'),
    },
    algorithms: Object.keys(rows[0].scores ?? {}).map((name) => ({
      name,
      direction: 'similarity',
      scores: Float64Array.from(pairRows, (row: any) => row.scores[name]),
    })),
  };
}
