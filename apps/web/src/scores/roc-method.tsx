import type { ReactNode } from 'react';

export function RocMethod(): ReactNode {
  return (
    <>
      <p>
        Every figure is exact, though the plot leaves out points too close to see. Tied scores move as one
        block, and count one half in the AUC. A verification rate is the best that any threshold reaches
        without exceeding the target, with no interpolation. A failed comparison ranks below every score in
        both classes, since dropping it would flatter the algorithm.
      </p>
      <p>
        Intervals are 95%. Where it is known who is in each photo, they treat people as the unit, since one
        person’s pairs tend to succeed or fail together: a jackknife for the AUC, and resampling for rates.
        Otherwise they take pairs as independent, with DeLong’s method for the AUC.
      </p>
    </>
  );
}
