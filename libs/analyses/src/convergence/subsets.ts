import type { Face } from '@likeness/faces/matchers';
import { seededRandom, shuffled } from '@likeness/stats/random';
import { range } from 'd3-array';
import type { Person } from '../study-design';
import type { ConvergenceParameters } from './parameters';

export function drawReference(
  person: Person,
  { seed, referencePhotos }: ConvergenceParameters,
  repeat: number,
): Face {
  return shuffled(person.photos, seededRandom(seed, 'reference', person.identity, repeat)).slice(
    0,
    referencePhotos,
  );
}

export function disjointSubsets(reference: Face, size: number): Face[] {
  return range(Math.floor(reference.length / size)).map((i) => reference.slice(i * size, (i + 1) * size));
}
