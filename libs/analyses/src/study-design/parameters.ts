import { MATCHERS } from '@likeness/faces/matchers';
import * as z from 'zod';

export const seed = z.int().default(1);
export const repeats = z.int().min(1).max(1000).default(20);
export const photoCount = z.int().min(1).max(500);

export const matcherFields = {
  matcher: z.enum(MATCHERS).default('pca'),
  components: z.int().min(1).max(500).default(40),
  seed,
};

export interface RunOptions {
  onProgress?: (fraction: number) => void;
}

export function ascendingDistinct(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}
