import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { sort } from 'd3-array';
import { checkDirection, countFailures, exactCurve, histogramOf, withoutFailures, withTeam } from '../roc';
import { onOwnScale, pairSource, partOf, sidesOf, UNKNOWN_PERSON, type OnProgress } from '../scores';
import { fillCells, type Cell, type Search } from './cells';
import { distinctDistances, draw } from './draw';
import { attributesAt, nameAt } from './pair-names';
import { pairSelectionParameters, type PairSelectionParameters } from './parameters';
import type { Candidate } from './shortlist';
import { spreadsOf, type Spread } from './spread';
import type { ClassSpread, PairSelectionResult, SelectionCell } from './types';

const MOST_BALANCED_VALUES = 100;

/** Past this many candidates in all, a cap that cannot be met stops the search. */
const DEEPEST_SEARCH = 1_000_000;

function summaryOf({ pairs, perCell, cutOff }: Search, cell: Cell, chosen: number): SelectionCell {
  const { same, difficulty, group, spread } = cell;
  const summary = {
    same,
    difficulty,
    group,
    available: cell.available,
    chosen,
    shortBecause: null,
    fillingCutOff: null,
  };
  if (chosen === perCell) return summary;
  const distances = distinctDistances(pairs, cell);
  const available = distances.filter((distance) => distance > cutOff * spread.sd).length;
  if (available >= perCell) return { ...summary, shortBecause: 'cap' };
  // A pair must lie strictly beyond the cut-off, so this is the hundredth below the last pair needed.
  const filling = (Math.ceil((100 * distances[perCell - 1]) / spread.sd) - 1) / 100;
  return {
    ...summary,
    available,
    shortBecause: 'cut-off',
    fillingCutOff: Number.isFinite(filling) ? filling : null,
  };
}

/** A cap passes over many candidates, so the search goes deeper until every cell is full or has none left. */
function chooseFrom(search: Search, maxPerPerson?: number, onProgress?: OnProgress): [Cell, Candidate[]][] {
  const { pairs, perCell } = search;
  for (let depth = 4 * perCell + (maxPerPerson ? 5000 : 0); ; depth *= 6) {
    const cells = fillCells(search, depth, onProgress);
    const isLast = maxPerPerson !== undefined && 6 * depth * cells.length > DEEPEST_SEARCH;
    if (isLast) for (const { drawn } of cells) drawn.close();
    const chosen = draw(pairs, cells, perCell, maxPerPerson);
    if (chosen) return cells.map((cell, at) => [cell, chosen[at]]);
    onProgress &&= partOf(onProgress, 1, 1);
  }
}

/** O'Toole's easy and difficult pairs: those beyond a cut-off from their class's mean, sampled equally from each cell. */
export async function selectPairs(
  pairs: Pairs,
  algorithm: AlgorithmScores,
  parameters: PairSelectionParameters,
  onProgress?: OnProgress,
): Promise<PairSelectionResult> {
  const { perCell, cutOff, seed, filter, balanceBy, maxPerPerson } =
    pairSelectionParameters.parse(parameters);
  const balance = balanceBy ? sidesOf(pairs, balanceBy) : null;
  if (balance && balance.values.length > MOST_BALANCED_VALUES) {
    throw new DataError(
      `The attribute "${balanceBy}" has ${balance.values.length} values.`,
      `Balance by one with at most ${MOST_BALANCED_VALUES}.`,
    );
  }
  const source = pairSource(pairs, { ...filter, sharing: (filter?.sharing ?? []).concat(balanceBy ?? []) });
  if (maxPerPerson && (!source.identities || source.identities.names.includes(UNKNOWN_PERSON))) {
    throw new DataError(
      'A cap on how often a person appears needs to know who is in each pair.',
      'Add probe_identity and target_identity to the scores, or leave out the cap.',
    );
  }
  const { curve, edges } = await withTeam(source, algorithm, async (team) => {
    const exact = await exactCurve(team, partOf(onProgress, 0, 0.3));
    await checkDirection(team, exact.curve);
    return exact;
  });
  const spreads = spreadsOf(source, algorithm, withoutFailures(curve), partOf(onProgress, 0.3, 0.55));
  const search = { pairs, source, algorithm, spreads, balance, perCell, cutOff, seed };
  const cells = sort(
    chooseFrom(search, maxPerPerson, partOf(onProgress, 0.55, 1)),
    ([cell]) => cell.group ?? '',
    ([cell]) => !cell.same,
    ([cell]) => cell.difficulty !== 'easy',
  );
  const onScale = ({ count, mean, sd }: Spread, easySide: number): ClassSpread => ({
    count,
    mean: onOwnScale(mean, algorithm),
    sd,
    easyCutOff: onOwnScale(mean + easySide * cutOff * sd, algorithm),
    difficultCutOff: onOwnScale(mean - easySide * cutOff * sd, algorithm),
  });
  return {
    algorithm: algorithm.name,
    direction: algorithm.direction ?? 'similarity',
    perCell,
    cutOff,
    matches: onScale(spreads[1], 1),
    nonMatches: onScale(spreads[0], -1),
    failed: countFailures(curve),
    cells: cells.map(([cell, chosen]) => summaryOf(search, cell, chosen.length)),
    pairs: cells.flatMap(([{ same, difficulty }, chosen]) =>
      chosen.map(({ index, score }) => ({
        ...nameAt(pairs, index),
        same,
        difficulty,
        score: onOwnScale(score, algorithm),
        attributes: attributesAt(pairs, index),
      })),
    ),
    histogram: histogramOf(curve, edges, algorithm),
  };
}
