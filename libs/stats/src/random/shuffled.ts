import { shuffler } from 'd3-array';
import type { Random } from './seeded-random';

export function shuffled<Item>(items: Iterable<Item>, random: Random): Item[] {
  return shuffler(random)([...items]);
}
