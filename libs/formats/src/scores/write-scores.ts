import { csvCell } from '../csv';
import type { AlgorithmScores, Labels, PairList, PairMatrix, PhotoList, ScoreTable } from '../data';
import { labelsOf } from '../tables/labels';
import {
  attributeColumns,
  type CellWriter,
  csvChunks,
  labelWriter,
  type NamedColumn,
  numberWriter,
} from '../tables/write-columns';
import { maskBytes } from './bee';
import { cellsAt, type Stored } from './regions';

/** Reads cells in rising order, a window at a time. */
function cellReader(stored: Stored | AlgorithmScores['values'] | Uint8Array): (index: number) => number {
  let start = 0;
  let window = cellsAt(stored, 0, 0);
  return (index) => {
    if (index >= start + window.length)
      window = cellsAt(stored, (start = index), Math.min(2 ** 16, stored.length - index));
    return window[index - start];
  };
}

/** NaN for a failure, whatever its code. */
export function scoreReader({ values, failureCodes }: AlgorithmScores): (index: number) => number {
  const read = cellReader(values);
  return (index) => (failureCodes.includes(read(index)) ? NaN : read(index));
}

/** BEE's byte for each cell, from the mask or the lists; a photo against itself is left out. */
export function maskReader({ columns, probes, targets, mask }: PairMatrix): (index: number) => number {
  const masked = mask && cellReader(mask);
  return (index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const isMatch = probes?.identities[row] === targets?.identities[column];
    if (isMatch && probes?.names && probes.names[row] === targets?.names?.[column]) return maskBytes.leftOut;
    return masked ? masked(index) : isMatch ? maskBytes.match : maskBytes.nonMatch;
  };
}

function listColumns(pairs: PairList): NamedColumn[] {
  return [
    ['pair', labelWriter(pairs.pair)],
    ['probe', labelWriter(pairs.probe)],
    ['target', labelWriter(pairs.target)],
    ['probe_identity', labelWriter(pairs.probeIdentity)],
    ['target_identity', labelWriter(pairs.targetIdentity)],
    ['same', numberWriter(pairs.same)],
    ...attributeColumns(pairs.attributes),
  ];
}

function sideColumns(
  side: string,
  list: PhotoList | undefined,
  placeOf: (cell: number) => number,
): NamedColumn[] {
  if (!list) return [];
  const writer = (labels: Labels | null): CellWriter | undefined => {
    const write = labelWriter(labels ?? undefined);
    return write && ((cell) => write(placeOf(cell)));
  };
  return [
    [side, writer(list.names && labelsOf(list.names))],
    [`${side}_identity`, writer(labelsOf(list.identities))],
    ...Object.entries(list.attributes).map(([name, labels]): NamedColumn => [
      `${side}_${name}`,
      writer(labels),
    ]),
  ];
}

/** A name ends in what its scores are, so that they are read back as such and numeric attributes are not. */
function scoreColumn(algorithm: AlgorithmScores, _: number, all: AlgorithmScores[]): NamedColumn {
  const { name, direction } = algorithm;
  const read = scoreReader(algorithm);
  const isPlain = all.length === 1 && name === 'score' && !direction;
  return [isPlain ? name : `${name} [${direction ?? 'score'}]`, (row) => csvCell(read(row))];
}

/** A plain table with a row per pair. Cells of a matrix that are left out have no row. */
export function scoreTableCsv({ pairs, algorithms }: ScoreTable): Iterable<string> {
  const scores = algorithms.map(scoreColumn);
  if (pairs.layout === 'list') return csvChunks([...listColumns(pairs), ...scores], pairs.count);
  const maskAt = maskReader(pairs);
  const columns: NamedColumn[] = [
    ...sideColumns('probe', pairs.probes, (cell) => Math.floor(cell / pairs.columns)),
    ...sideColumns('target', pairs.targets, (cell) => cell % pairs.columns),
    ['same', (cell) => (maskAt(cell) === maskBytes.match ? '1' : '0')],
  ];
  return csvChunks(
    [...columns, ...scores],
    pairs.rows * pairs.columns,
    (cell) => maskAt(cell) !== maskBytes.leftOut,
  );
}
