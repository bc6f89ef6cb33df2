import type { Labels, RatingScale, ScoreTable, TrialTable } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { labelAt } from '../scores';
import { attributeLevel, columnKey } from './attributes';
import { filledIn, mergeColumns, numberKeys, pickLabels, scoreAttributes, toLabels } from './columns';
import { matchPairs, type JoinOptions, type MatchedPairs } from './match-pairs';
import { describePair, describeProblem, type ProblemKind, type TrialProblem } from './problems';
import type { RatedPairs, Ratings } from './ratings';

export interface JoinedTrials {
  /** Without the trials in `problems`, which the caller must show. */
  ratings: Ratings;
  problems: TrialProblem[];
  /** For each trial of `ratings`, its row in the table. */
  rows: number[];
}

/** Joins trials with their pairs, and with those pairs' scores, by name. */
export function joinTrials(
  table: TrialTable,
  scale: RatingScale,
  scores: ScoreTable | ScoreTable[] = [],
  options: JoinOptions = {},
): JoinedTrials {
  const tables = [scores].flat();
  const matched = matchPairs(table, tables, options);
  const { kept, problems } = screen(table, scale, matched);
  const people = numberKeys(kept.length, (at) => table.participant.codes[kept[at]]);
  const rated = numberKeys(kept.length, (at) => matched.pairOf[kept[at]]);
  const [personRows, pairRows] = [people, rated].map(({ firsts }) => firsts.map((at) => kept[at]));
  const numbers = pairRows.map((row) => matched.pairOf[row]);
  const pick = (column: Float64Array): Float64Array =>
    new Float64Array(kept.length).map((_, at) => column[kept[at]]);
  const owners = { participant: people.codes, pair: rated.codes };
  const { found } = matched;

  const columns = {
    participant: new Map<string, Labels>(),
    pair: mergeColumns(
      tables.map(({ pairs }, index) =>
        scoreAttributes(
          pairs,
          numbers.map((pair) => found[index].indices[pair]),
        ),
      ),
    ),
    trial: new Map<string, Labels>(),
  };
  for (const [name, labels] of Object.entries(table.attributes)) {
    const ofTrials = pickLabels(labels, kept);
    const inScores = columns.pair.get(columnKey(name));
    const level = attributeLevel(name, ofTrials, owners);
    const merged = inScores && filledIn([inScores, pickLabels(labels, pairRows)]);
    if (
      merged &&
      kept.every((row, at) => [null, labelAt(merged, rated.codes[at])].includes(labelAt(labels, row)))
    ) {
      columns.pair.set(columnKey(name), merged);
      continue;
    }
    if (level === 'participant') columns.participant.set(name, pickLabels(labels, personRows));
    else if (level === 'pair' && !inScores) columns.pair.set(name, pickLabels(labels, pairRows));
    else columns.trial.set(name, ofTrials);
  }

  // A table of chosen pairs names the algorithm that chose them.
  const choosers = columns.pair.get('chosen_by')?.names ?? [];
  const ratings: Ratings = {
    scale,
    participants: {
      names: personRows.map((row) => labelAt(table.participant, row) as string),
      attributes: Object.fromEntries(columns.participant),
    },
    pairs: {
      ...describePairs(table, pairRows, matched, tables),
      attributes: Object.fromEntries(columns.pair),
    },
    trials: {
      ...owners,
      rating: pick(table.rating),
      trial: table.trial && pick(table.trial),
      rtMs: table.rtMs && pick(table.rtMs),
      exposureMs: table.exposureMs && pick(table.exposureMs),
      attributes: Object.fromEntries(columns.trial),
    },
    algorithms: tables.flatMap(({ algorithms }, index) => {
      const own = found[index];
      const unscored = Uint8Array.from(numbers, (pair) => 1 - own.found[pair]);
      return algorithms.map(({ name, direction }, algorithm) => ({
        name,
        direction,
        scores: Float64Array.from(numbers, (pair) => own.scores[algorithm][pair]),
        ...(unscored.includes(1) && { unscored }),
        ...(choosers.includes(name) && { chosePairs: true }),
      }));
    }),
  };
  return { ratings, problems, rows: kept };
}

function screen(
  table: TrialTable,
  scale: RatingScale,
  matched: MatchedPairs,
): { kept: number[]; problems: TrialProblem[] } {
  const [lowest, highest] = [scale.sureSame, scale.sureDifferent].sort((a, b) => a - b);
  if (lowest === highest) {
    throw new DataError(
      `Both ends of the scale are ${lowest}.`,
      'Give the ratings for sure same and for sure different.',
    );
  }
  const problemAt = (row: number): ProblemKind | null => {
    if (table.participant.codes[row] < 0 || matched.pairOf[row] < 0) return 'unnamed';
    return (
      matched.problemAt(row) ??
      (table.rating[row] < lowest || table.rating[row] > highest ? 'off scale' : null)
    );
  };
  const kept: number[] = [];
  const refused = new Map<ProblemKind, number[]>();
  for (let row = 0; row < table.count; row++) {
    const kind = problemAt(row);
    (kind === null ? kept : refused.getOrInsert(kind, [])).push(row);
  }
  return { kept, problems: [...refused].map(([kind, rows]) => describeProblem(table, scale, kind, rows)) };
}

/** `rows` holds one trial of each pair. The scores' identities come before the trials'. */
function describePairs(
  table: TrialTable,
  rows: number[],
  { pairOf, same, found }: MatchedPairs,
  tables: ScoreTable[],
): Omit<RatedPairs, 'attributes'> {
  const identities = toLabels(
    (['probeIdentity', 'targetIdentity'] as const).flatMap((side) =>
      rows.map(
        (row) => found.map((each) => each[side][pairOf[row]]).find(Boolean) ?? labelAt(table[side], row),
      ),
    ),
  );
  const photos = (side: 'probe' | 'target'): Labels | undefined => {
    const inScores = tables.flatMap(({ pairs }, index) => {
      const labels = pairs.layout === 'list' && pairs[side];
      return labels
        ? pickLabels(
            labels,
            rows.map((row) => found[index].indices[pairOf[row]]),
          )
        : [];
    });
    const columns = table[side] ? [pickLabels(table[side], rows), ...inScores] : inScores;
    return columns.length > 0 ? filledIn(columns) : undefined;
  };
  return {
    names: rows.map((row) => describePair(table, row)),
    same: Uint8Array.from(rows, (row) => same[pairOf[row]]),
    probe: photos('probe'),
    target: photos('target'),
    ...(identities.names.length > 0 && {
      probeIdentity: { names: identities.names, codes: identities.codes.slice(0, rows.length) },
      targetIdentity: { names: identities.names, codes: identities.codes.slice(rows.length) },
    }),
  };
}
