export { seededRandom, type Random } from './seeded-random';
export { shuffled } from './shuffled';
