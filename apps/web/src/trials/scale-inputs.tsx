import { NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';

/** Text while an end is being typed. */
export interface TypedScale {
  sureSame: number | string;
  sureDifferent: number | string;
}

export function scaleOf(typed: TypedScale): { sureSame: number; sureDifferent: number } | null {
  const [sureSame, sureDifferent] = [typed.sureSame, typed.sureDifferent].map((end) =>
    parseFloat(String(end)),
  );
  return Math.abs(sureSame - sureDifferent) > 0 ? { sureSame, sureDifferent } : null;
}

export function ScaleInputs({
  value,
  onChange,
}: {
  value: TypedScale;
  onChange(scale: TypedScale): void;
}): ReactNode {
  return (
    <>
      <NumberInput
        label="Rating for sure same"
        w={190}
        hideControls
        value={value.sureSame}
        onChange={(sureSame) => onChange({ ...value, sureSame })}
      />
      <NumberInput
        label="Rating for sure different"
        w={190}
        hideControls
        value={value.sureDifferent}
        onChange={(sureDifferent) => onChange({ ...value, sureDifferent })}
      />
    </>
  );
}
