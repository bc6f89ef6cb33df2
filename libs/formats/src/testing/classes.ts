import type { ScoreTable } from '../data';
import { cellsAt } from '../scores/regions';

/** One algorithm's match and non-match scores, found the slow and plain way. A failure is NaN. */
export function classesOf({ pairs, algorithms }: ScoreTable, name = algorithms[0].name) {
  const { values, failureCodes } = algorithms.find((algorithm) => algorithm.name === name)!;
  const mask = pairs.layout === 'matrix' && pairs.mask && cellsAt(pairs.mask, 0, values.length);
  const classes = { matches: [] as number[], nonMatches: [] as number[] };
  cellsAt(values, 0, values.length).forEach((score, index) => {
    let isMatch: boolean;
    if (pairs.layout === 'list') isMatch = pairs.same[index] === 1;
    else {
      const [row, column] = [Math.floor(index / pairs.columns), index % pairs.columns];
      if (
        (mask && mask[index] === 0) ||
        (pairs.probes?.names && pairs.probes.names[row] === pairs.targets?.names?.[column])
      )
        return;
      isMatch = mask
        ? mask[index] === 0xff
        : pairs.probes!.identities[row] === pairs.targets!.identities[column];
    }
    classes[isMatch ? 'matches' : 'nonMatches'].push(failureCodes.includes(score) ? NaN : score);
  });
  return classes;
}

export function plainAuc(table: ScoreTable, name?: string, sign = 1): number {
  const { matches, nonMatches } = classesOf(table, name);
  const ranked = (scores: number[]) =>
    Float64Array.from(scores, (score) => (Number.isNaN(score) ? -Infinity : sign * score));
  const others = ranked(nonMatches);
  let halves = 0;
  for (const match of ranked(matches))
    for (let index = 0; index < others.length; index++)
      halves += +(match > others[index]) + +(match >= others[index]);
  return halves / 2 / matches.length / nonMatches.length;
}
