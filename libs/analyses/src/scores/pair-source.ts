import type { AlgorithmScores, PairList, PairMatrix, Pairs } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { LEFT_OUT, MATCH, NON_MATCH } from '@likeness/stats/ranking';
import { groupsOf, isEmptyFilter, type Groups } from './filter';
import { listIdentities, type Identities } from './list-identities';
import type { PairFilter } from './types';

interface ListSource {
  layout: 'list';
  count: number;
  identities: Identities | null;
  classes: Uint8Array;
}

export interface MatrixSource extends Pick<PairMatrix, 'layout' | 'rows' | 'columns' | 'mask'> {
  count: number;
  identities: Identities | null;
  groups: Groups;
  /** For each row, a column that shows the same photo, or −1. */
  selfColumn: Int32Array;
  /** For each column, another that shows the same photo, or −1. */
  sameColumn: Int32Array;
}

/** Pairs after filtering, as the numbers that a pass needs. It can be passed to a thread. */
export type PairSource = ListSource | MatrixSource;

const MOST_PAIRS = 4e9;

function listSource(pairs: PairList, filter?: PairFilter, algorithm?: AlgorithmScores): ListSource {
  const { count, same } = pairs;
  const classes = new Uint8Array(count);
  for (let i = 0; i < count; i++) classes[i] = NON_MATCH + same[i] * (MATCH - NON_MATCH);
  if (!isEmptyFilter(filter)) {
    const { probe, target } = groupsOf(pairs, filter);
    for (let i = 0; i < count; i++) if (probe[i] < 0 || probe[i] !== target[i]) classes[i] = LEFT_OUT;
  }
  return { layout: 'list', count, classes, identities: listIdentities(pairs, classes, algorithm) };
}

function matrixIdentities({ probes, targets }: PairMatrix, groups: Groups): Identities | null {
  if (!probes || !targets) return null;
  const kept = new Set<string>();
  probes.identities.forEach((name, row) => groups.probe[row] >= 0 && kept.add(name));
  targets.identities.forEach((name, column) => groups.target[column] >= 0 && kept.add(name));
  const names = [...kept].sort();
  const codeOf = new Map(names.map((name, code) => [name, code]));
  const codes = (of: string[]): Int32Array => new Int32Array(of.map((name) => codeOf.get(name) ?? 0));
  return { names, probe: codes(probes.identities), target: codes(targets.identities) };
}

function selfComparisons(pairs: PairMatrix): Pick<MatrixSource, 'selfColumn' | 'sameColumn'> {
  const selfColumn = new Int32Array(pairs.rows).fill(-1);
  const sameColumn = new Int32Array(pairs.columns).fill(-1);
  const columnOf = new Map<string, number>();
  pairs.targets?.names?.forEach((name, column) => {
    sameColumn[column] = columnOf.get(name) ?? -1;
    columnOf.set(name, column);
  });
  pairs.probes?.names?.forEach((name, row) => (selfColumn[row] = columnOf.get(name) ?? -1));
  return { selfColumn, sameColumn };
}

/** `groups` stand in for a matrix's filter. Give the `algorithm` where people will be drawn at random. */
export function pairSource(
  pairs: Pairs,
  filter?: PairFilter,
  { groups, algorithm }: { groups?: Groups; algorithm?: AlgorithmScores } = {},
): PairSource {
  if (pairs.layout === 'list') return listSource(pairs, filter, algorithm);
  const { layout, rows, columns, mask } = pairs;
  const count = rows * columns;
  if (count > MOST_PAIRS) {
    throw new DataError(`The matrix has ${count} scores.`, 'Split it: the limit is 4,000 million.');
  }
  groups ??= groupsOf(pairs, filter);
  const identities = matrixIdentities(pairs, groups);
  return { layout, rows, columns, mask, count, groups, identities, ...selfComparisons(pairs) };
}
