import { decimal, percent } from '@likeness/figures/numbers';

// Good algorithms differ in later digits than people do.
export const fourPlaces = (value: number | null): string => decimal(value, 4);
export const ratePercent = (rate: number | null): string => percent(rate, 2);
