import {
  aucDeletions,
  FAR_GRID,
  onScaleOf,
  RandomReaders,
  rank,
  verificationRates,
  type ReaderEffect,
} from '@likeness/stats/people';
import { fsum } from 'd3-array';
import { observe, type Interval, type Observer, type Prepared } from '../people';
import type { PairScores } from '../trials';

export interface Contestant extends PairScores {
  /** For each pair: its score with higher more alike, and the rank of that. */
  alike: Float64Array;
  levels: Int32Array;
}

/** One algorithm against each participant, on that participant's pairs. */
export interface Contest {
  participants: number;
  meanAuc: number | null;
  meanAucOnScale: number | null;
  /** The effect with the scores on each participant's scale, and with the scores as they are. */
  onScale: ReaderEffect | null;
  plain: ReaderEffect | null;
  leads: Interval[];
}

export function holdContest(prepared: Prepared, everyone: Observer[], contestant: Contestant): Contest {
  const { levels, unscored } = contestant;
  // People are judged again without the pairs that the algorithm was never given.
  const observers = everyone.flatMap((observer) => {
    if (!unscored || !observer.pairs.some((pair) => unscored[pair])) return observer;
    const scored = observer.rows.filter((_, trial) => !unscored[observer.pairs[trial]]);
    return observe(prepared, scored) ?? [];
  });
  const [onScale, plain] = [new RandomReaders(), new RandomReaders()];
  const lead = new Float64Array(FAR_GRID.length);
  const aucs = observers.map(({ pairs, same, units, ranking, deletions }) => {
    const scores = rank(pairs.map((pair) => levels[pair]));
    const handed = onScaleOf(scores, ranking);
    const [own, scaled] = [scores, handed].map((ranked) => aucDeletions(ranked, same, units));
    plain.add(units.ids, own, deletions);
    onScale.add(units.ids, scaled, deletions);
    const [its, theirs] = [handed, ranking].map((ranked) => verificationRates(ranked, same) as Float64Array);
    for (let step = 0; step < lead.length; step++)
      lead[step] += (its[step] - theirs[step]) / observers.length;
    return [own.auc, scaled.auc];
  });
  const [meanAuc, meanAucOnScale] = [0, 1].map((which) =>
    aucs.length > 0 ? fsum(aucs, (pair) => pair[which]) / aucs.length : null,
  );
  return {
    participants: observers.length,
    meanAuc,
    meanAucOnScale,
    onScale: onScale.result(),
    plain: plain.result(),
    leads: stretchesAhead(lead),
  };
}

const ROUNDING = 1e-12;

function stretchesAhead(lead: Float64Array): Interval[] {
  const stretches: Interval[] = [];
  FAR_GRID.forEach((far, step) => {
    // All curves meet at a false accept rate of 1, which does not end a lead.
    const ahead = lead[far === 1 ? step - 1 : step] > ROUNDING;
    if (ahead && lead[step - 1] > ROUNDING) stretches[stretches.length - 1][1] = far;
    else if (ahead) stretches.push([far, far]);
  });
  return stretches;
}
