import type { Point } from '@likeness/formats/data';

/**
 * For each triangle, given as three point numbers, the six coefficients of the map that takes it from `from`
 * onto `to`: u = m₀x + m₁y + m₂, and so v.
 */
export function affineMaps(triangles: ArrayLike<number>, from: Point[], to: Point[]): Float64Array {
  const maps = new Float64Array(2 * triangles.length);
  for (let i = 0, at = 0; i < triangles.length; i += 3) {
    const p = from[triangles[i]];
    const q = from[triangles[i + 1]];
    const r = from[triangles[i + 2]];
    const area = (q[0] - p[0]) * (r[1] - p[1]) - (r[0] - p[0]) * (q[1] - p[1]);
    for (let axis = 0; axis < 2; axis++) {
      const origin = to[triangles[i]][axis];
      const alongQ = to[triangles[i + 1]][axis] - origin;
      const alongR = to[triangles[i + 2]][axis] - origin;
      const perX = (maps[at++] = (alongQ * (r[1] - p[1]) - alongR * (q[1] - p[1])) / area);
      const perY = (maps[at++] = (alongR * (q[0] - p[0]) - alongQ * (r[0] - p[0])) / area);
      maps[at++] = origin - perX * p[0] - perY * p[1];
    }
  }
  return maps;
}
