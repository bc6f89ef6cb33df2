import type { Point } from '@likeness/formats/data';

/** The six coefficients of the map that takes one triangle onto another: u = m₀x + m₁y + m₂, and so v. */
export function affineMap([p, q, r]: Point[], to: Point[]): number[] {
  const area = (q[0] - p[0]) * (r[1] - p[1]) - (r[0] - p[0]) * (q[1] - p[1]);
  const map = [];
  for (let axis = 0; axis < 2; axis++) {
    const alongQ = to[1][axis] - to[0][axis];
    const alongR = to[2][axis] - to[0][axis];
    const perX = (alongQ * (r[1] - p[1]) - alongR * (q[1] - p[1])) / area;
    const perY = (alongR * (q[0] - p[0]) - alongQ * (r[0] - p[0])) / area;
    map.push(perX, perY, to[0][axis] - perX * p[0] - perY * p[1]);
  }
  return map;
}
