// Slow versions that follow the definitions word for word.
import { mean, sum } from 'd3-array';

function ordered(match, nonMatch) {
  if (Number.isNaN(match) || Number.isNaN(nonMatch))
    return (1 + +Number.isNaN(nonMatch) - +Number.isNaN(match)) / 2;
  return match > nonMatch ? 1 : match === nonMatch ? 0.5 : 0;
}

export function plainAuc(matches, nonMatches) {
  return mean(matches, (match) => mean(nonMatches, (nonMatch) => ordered(match, nonMatch)))!;
}

export function plainPoint(matches, nonMatches, threshold) {
  const share = (scores) => scores.filter((score) => score >= threshold).length / scores.length;
  return { far: share(nonMatches), verificationRate: share(matches) };
}

export function plainRate(matches, nonMatches, far) {
  const points = matches.map((threshold) => plainPoint(matches, nonMatches, threshold));
  return Math.max(0, ...points.filter((point) => point.far <= far).map((point) => point.verificationRate));
}

export function plainEer(matches, nonMatches) {
  const thresholds = [...matches, ...nonMatches]
    .filter((score) => !Number.isNaN(score))
    .sort((a, b) => +(b > a) - +(b < a));
  const points = [
    { far: 0, verificationRate: 0 },
    ...thresholds.map((threshold) => plainPoint(matches, nonMatches, threshold)),
    { far: 1, verificationRate: 1 },
  ];
  const gaps = points.map((point) => point.far + point.verificationRate - 1);
  const past = gaps.findIndex((gap) => gap >= 0);
  const share = gaps[past - 1] / (gaps[past - 1] - gaps[past]);
  return points[past - 1].far + share * (points[past].far - points[past - 1].far);
}

export function classesOf(rows) {
  return [true, false].map((same) => rows.filter((row) => row.same === same).map((row) => row.score));
}

/** Each person's s, in order of name. */
export function plainInfluences(rows) {
  const [matches, nonMatches] = classesOf(rows);
  const auc = plainAuc(matches, nonMatches);
  const placed = rows.map((row) => ({
    ...row,
    placement: row.same ? plainAuc([row.score], nonMatches) : plainAuc(matches, [row.score]),
  }));
  return [...new Set(rows.flatMap((row) => row.people))].sort().map((person) =>
    sum([true, false], (same) => {
      const all = placed.filter((row) => row.same === same);
      const own = all.filter((row) => row.people.includes(person));
      return sum(own, (row: any) => row.placement - auc) / (all.length - own.length);
    }),
  );
}

export function plainError(influences) {
  const people = influences.length;
  const squares = sum(influences, (s: number) => s ** 2);
  const df = Math.min(people - 1, 2 / (sum(influences, (s: number) => s ** 4) / squares ** 2 - 1 / people));
  return { value: Math.sqrt(((people - 1) / people) * squares), df };
}
