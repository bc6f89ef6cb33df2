import type { ReactNode } from 'react';

export function RocMethod(): ReactNode {
  return (
    <>
      <p>
        Every figure is exact; only the points that are drawn are thinned. Tied scores move as one block, and
        count one half in the AUC. A verification rate is the highest among thresholds whose false accept rate
        is at most the target, with no interpolation. A failed comparison ranks below every score in both
        classes, since dropping it would flatter the algorithm.
      </p>
      <p>
        Intervals are 95%. Where it is known who is in each photo, they treat people as the unit, since pairs
        that share a person are not independent: a jackknife for the AUC, and resampling for rates. Otherwise
        they take pairs as independent, with DeLong’s method for the AUC.
      </p>
    </>
  );
}
