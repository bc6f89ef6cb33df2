import type { Labels, Pairs } from '@likeness/formats/data';
import { seededRandom } from '@likeness/stats/random';
import { attributeColumns, labelAt } from '../scores';
import type { ChosenPair } from './types';

type NamedPair = Pick<ChosenPair, 'pair' | 'probe' | 'target' | 'probeIdentity' | 'targetIdentity'>;

function sidesAt(pairs: Pairs, index: number): { probe: number; target: number } {
  if (pairs.layout === 'list') return { probe: index, target: index };
  return { probe: Math.floor(index / pairs.columns), target: index % pairs.columns };
}

/** Pairs and photos that have no name are known by their position, counted from 1. */
export function nameAt(pairs: Pairs, index: number): NamedPair {
  if (pairs.layout === 'list') {
    const [probe, target] = [labelAt(pairs.probe, index), labelAt(pairs.target, index)];
    return {
      pair: labelAt(pairs.pair, index) ?? (probe !== null && target !== null ? null : `pair ${index + 1}`),
      probe,
      target,
      probeIdentity: labelAt(pairs.probeIdentity, index),
      targetIdentity: labelAt(pairs.targetIdentity, index),
    };
  }
  const { probe: row, target: column } = sidesAt(pairs, index);
  const [probeIdentity, targetIdentity] = [pairs.probes?.identities[row], pairs.targets?.identities[column]];
  return {
    pair: null,
    probe: pairs.probes?.names?.[row] ?? probeIdentity ?? `probe ${row + 1}`,
    target: pairs.targets?.names?.[column] ?? targetIdentity ?? `target ${column + 1}`,
    probeIdentity: probeIdentity ?? null,
    targetIdentity: targetIdentity ?? null,
  };
}

/** The same for two entries that show the same two photos, either way round. */
export function photosKey(pairs: Pairs, index: number): string {
  const { pair, probe, target, probeIdentity, targetIdentity } = nameAt(pairs, index);
  if (pairs.layout === 'matrix' && !pairs.probes?.names) return JSON.stringify([probe, target]);
  if (probe === null || target === null) return JSON.stringify(pair);
  return JSON.stringify(
    [JSON.stringify([probe, probeIdentity]), JSON.stringify([target, targetIdentity])].sort(),
  );
}

export function attributesAt(pairs: Pairs, index: number): Record<string, string> {
  const rows = sidesAt(pairs, index);
  const found = attributeColumns(pairs).map(({ name, side, labels }) => ({
    name,
    side,
    value: labelAt(labels, rows[side ?? 'probe']),
  }));
  return Object.fromEntries(
    found.flatMap(({ name, side, value }) => {
      const namesakes = found.filter((other) => other.name === name);
      const shared = namesakes.length > 1 && namesakes.every((other) => other.value === value);
      return value === null ? [] : [[shared || !side ? name : `${side}_${name}`, value]];
    }),
  );
}

/** MurmurHash3's finaliser. */
function scrambled(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A pair's lot in the draw, from the seed and its names, so that its place in the file does not matter. */
export function lottery(pairs: Pairs, seed: number): (index: number, score: number) => number {
  const lotOf = (...name: (string | number)[]): number =>
    seededRandom(seed, 'pair selection', ...name)() * 2 ** 32;
  const remembered = (count: number, nameOf: (code: number) => string): ((code: number) => number) => {
    const lots = new Float64Array(count);
    return (code) => (lots[code] ||= lotOf(nameOf(code)));
  };
  const ofPhotos = (a: number, b: number): number => scrambled(scrambled(Math.min(a, b)) ^ Math.max(a, b));
  if (pairs.layout === 'matrix') {
    const { rows, columns } = pairs;
    const ofRow = remembered(rows, (row) => nameAt(pairs, row * columns).probe ?? '');
    const ofColumn = remembered(columns, (column) => nameAt(pairs, column).target ?? '');
    return (index) => ofPhotos(ofRow(Math.floor(index / columns)), ofColumn(index % columns));
  }
  const ofLabels = ({ names, codes }: Labels): ((index: number) => number) => {
    const ofCode = remembered(names.length, (code) => names[code]);
    return (index) => (codes[index] < 0 ? 0 : ofCode(codes[index]));
  };
  if (pairs.pair) return ofLabels(pairs.pair);
  if (pairs.probe && pairs.target) {
    const [ofProbe, ofTarget] = [ofLabels(pairs.probe), ofLabels(pairs.target)];
    return (index) => ofPhotos(ofProbe(index), ofTarget(index));
  }
  // Nameless pairs are told apart by score, and equal scores by how many came before.
  const seen = new Map<number, number>();
  return (_, score) => lotOf(score, seen.set(score, (seen.get(score) ?? 0) + 1).get(score) ?? 0);
}
