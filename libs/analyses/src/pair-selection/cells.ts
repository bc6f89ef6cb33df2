import type { AlgorithmScores, Pairs } from '@likeness/formats/data';
import { MATCH, NON_MATCH } from '@likeness/stats/ranking';
import { forEachRun, type OnProgress, type PairSource } from '../scores';
import { lottery } from './pair-names';
import { Shortlist } from './shortlist';
import type { Spread } from './spread';
import type { Difficulty } from './types';

export interface Cell {
  same: boolean;
  difficulty: Difficulty;
  group: string | null;
  spread: Spread;
  /** Pairs beyond the cut-off. */
  available: number;
  /** Those of them with the lowest lots. */
  drawn: Shortlist;
  /** The pairs furthest from the mean on this side, whether or not they pass the cut-off. */
  furthest: Shortlist;
}

export interface Search {
  pairs: Pairs;
  source: PairSource;
  algorithm: AlgorithmScores;
  /** Of non-matches, then of matches. */
  spreads: Spread[];
  /** The balanced attribute's values, and each probe's code among them. */
  balance: { values: string[]; probe: Int32Array } | null;
  perCell: number;
  cutOff: number;
  seed: number;
}

/** Four cells for each value of the balanced attribute that any pair has, each with its `depth` lowest lots. */
export function fillCells(search: Search, depth: number, onProgress?: OnProgress): Cell[] {
  const { pairs, source, algorithm, spreads, balance, perCell, cutOff, seed } = search;
  const groups = balance?.values ?? [null];
  const cells = groups.flatMap((group) =>
    [false, true].flatMap((same) =>
      [false, true].map((aboveMean): Cell => ({
        same,
        difficulty: same === aboveMean ? 'easy' : 'difficult',
        group,
        spread: spreads[Number(same)],
        available: 0,
        drawn: new Shortlist(depth),
        // With room for pairs that are listed both ways round.
        furthest: new Shortlist(4 * perCell),
      })),
    ),
  );
  const lotOf = lottery(pairs, seed);
  const present = new Uint8Array(groups.length);
  const means = Float64Array.from(spreads, ({ mean }) => mean);
  const reaches = Float64Array.from(spreads, ({ sd }) => cutOff * sd);
  // How far from the mean a pair must lie to matter to a cell.
  const nearest = new Float64Array(cells.length);
  forEachRun(
    source,
    algorithm,
    ({ length, scores, classes, start, probe, probeStep }) => {
      for (let i = 0; i < length; i++) {
        if (classes[i] !== NON_MATCH && classes[i] !== MATCH) continue;
        const same = Number(classes[i] === MATCH);
        const group = balance ? balance.probe[probe + i * probeStep] : 0;
        const offset = scores[i] - means[same];
        const at = 4 * group + 2 * same + Number(offset > 0);
        const distance = Math.abs(offset);
        present[group] = 1;
        if (distance <= nearest[at] || scores[i] === -Infinity) continue;
        const cell = cells[at];
        cell.furthest.offer(-distance, start + i, scores[i]);
        nearest[at] = Math.max(0, Math.min(-cell.furthest.limit, reaches[same]));
        if (distance <= reaches[same]) continue;
        cell.available++;
        cell.drawn.offer(lotOf(start + i, scores[i]), start + i, scores[i]);
      }
    },
    onProgress,
  );
  return cells.filter((_, at) => present[at >> 2]);
}
