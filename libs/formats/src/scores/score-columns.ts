// Decides what each column of a table of pairs is for.
import type { Direction } from '../data';
import { FormatError } from '../errors';
import type { ScoreOptions } from '../options';
import { isMissing, parseNumber, parseTruth, quoted } from '../tables/cells';
import { indicesOf } from '../tables/columns';
import { findColumn, namedOrUsual, requireColumn, usualColumnName, usualNames } from '../tables/header';
import { isMostlyNumbers, sampleOf } from '../tables/numbers';
import type { Table } from '../tables/open-table';

export type PairColumns = Record<keyof typeof usualNames, number>;

function holdsTruth(table: Table, column: number): boolean {
  const cells = sampleOf(table, column).filter(Boolean);
  return cells.length > 0 && cells.every((cell) => parseTruth(cell) >= 0);
}

/** Files without a header are bob's, or a truth and a score. */
export function withBobHeader(table: Table): Table {
  if (table.hasHeader) return table;
  const header = {
    2: holdsTruth(table, 1) && !holdsTruth(table, 0) ? ['score', 'same'] : ['same', 'score'],
    4: ['target_identity', 'probe_identity', 'probe', 'score'],
    5: ['target_identity', 'target', 'probe_identity', 'probe', 'score'],
  }[table.header.length];
  if (header) return { ...table, header };
  const remedy =
    table.header.length === 1
      ? 'Give the non-match scores beside it (--non-matches), or the pairs that it scores (--pairs).'
      : 'Add a header with the columns same and score. If it is a matrix, give its lists of photos (--probes and --targets); if embeddings, their photos (--photos).';
  throw new FormatError(
    { file: table.file.name },
    'it has no header, and nothing says which scores are of match pairs',
    remedy,
  );
}

export function pairColumns(table: Table, options: ScoreOptions): PairColumns {
  const truth = namedOrUsual(table, options.truth?.column, usualNames.truth);
  const find = (role: Exclude<keyof PairColumns, 'truth'>): number => {
    const column = namedOrUsual(table, options[role], usualNames[role]);
    return column === truth ? -1 : column;
  };
  const roles = {
    truth,
    pair: find('pair'),
    probe: find('probe'),
    target: find('target'),
    probeIdentity: find('probeIdentity'),
    targetIdentity: find('targetIdentity'),
  };
  if (roles.probeIdentity < 0 || roles.targetIdentity < 0) roles.probeIdentity = roles.targetIdentity = -1;
  if (truth < 0 && roles.probeIdentity < 0) {
    const vague = [
      'label',
      'y_true',
      'actual',
      'class',
      'y',
      'type',
      'decision',
      ...(roles.probe < 0 ? ['target'] : []),
    ];
    roles.truth =
      vague
        .map((name) => findColumn(table.header, name))
        .find((column) => column >= 0 && holdsTruth(table, column)) ?? -1;
    if (roles.target === roles.truth) roles.target = -1;
  }
  return roles;
}

const describingWord =
  /^(id|ids|idx|index|unnamed|row|number|num|no|nr|fold|split|trial|session|block|age|year|years|date|sex|gender|race|ethnicity|group|pose|yaw|pitch|roll|quality|width|height|threshold|time|rank|label|identity|subject|person|participant|difficulty|camera|frame|seed|prediction|predicted|decision|verified)$/;

/** Whether a column of numbers counts or describes the rows, by its name or because it runs 1, 2, 3. */
export function isAboutThePair(table: Table, column: number): boolean {
  const name = table.header[column];
  const words =
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const isScore = words.some((word) => /^(score|similarity|distance|cosine|euclidean)$/.test(word));
  const values = sampleOf(table, column).map((cell) => parseNumber(cell) ?? NaN);
  const isWhole = values.every((value) => Number.isInteger(value) || Number.isNaN(value));
  // Several algorithms have names such as DeepID, so a word inside a name only tells against whole numbers.
  const described = words.filter(
    (word) => describingWord.test(word) || /^(probe|target|gap|diff|difference)$/.test(word),
  );
  if (
    !isScore &&
    words.some((word) => describingWord.test(word)) &&
    (isWhole || described.length === words.length)
  )
    return true;
  const counts =
    values.length >= (name === `column ${column + 1}` ? 2 : 10) &&
    isWhole &&
    values.every((value, row) => value === values[0] + row);
  return (
    !isScore &&
    (counts ||
      (column === 0 && name === 'column 1' && isWhole) ||
      sampleOf(table, column).some((cell) => /^0\d+$/.test(cell)))
  );
}

/** A header such as "ArcFace [distance]" declares an algorithm, as our own exports do. */
const declaration = /^(.+) \[(?:(similarity|distance)|score)\]$/is;

interface ScoreColumns {
  scores: number[];
  /** Empty in the first rows, so that only the rest can tell. */
  undecided: number[];
  warnings: string[];
}

export function scoreColumns(table: Table, taken: number[], options: ScoreOptions): ScoreColumns {
  const declared = table.header.filter((name) => declaration.test(name));
  const named =
    [options.scoreColumns, declared].find((names) => names?.length) ??
    (usualColumnName(table, ['score']) && ['score']);
  const inFull = (name: string): string => declared[findColumn(declared.map(algorithmNamed), name)] ?? name;
  if (named)
    return {
      scores: [...new Set(named.map((name) => requireColumn(table, inFull(name))))],
      undecided: [],
      warnings: [],
    };
  const free = indicesOf(table).filter((column) => !taken.includes(column));
  const codes = (options.failureCodes ?? []).map((code) => String(code).toLowerCase());
  const numeric = free.filter((column) =>
    isMostlyNumbers(sampleOf(table, column).filter((cell) => !codes.includes(cell.toLowerCase()))),
  );
  const describing = numeric.filter((column) => isAboutThePair(table, column));
  const names = quoted(describing.map((column) => table.header[column]));
  return {
    scores: numeric
      .filter((column) => !describing.includes(column))
      .map((column) => requireColumn(table, table.header[column])),
    undecided: table.isComplete
      ? []
      : free.filter((column) => sampleOf(table, column).every(isMissing) && !isAboutThePair(table, column)),
    warnings: names
      ? [
          `${table.file.name}: took ${names} to describe the pairs, and not for scores. Name the score columns (--score) to change that.`,
        ]
      : [],
  };
}

export function algorithmNamed(column: string): string {
  return declaration.exec(column)?.[1] ?? column;
}

export function directionNamed(column: string): Direction | null {
  const word =
    declaration.exec(column)?.[2] ??
    /^(?:(?:cosine|euclidean|l2)[ _-]?)?(similarity|distance)$/i.exec(column)?.[1];
  return (word?.toLowerCase() as Direction | undefined) ?? null;
}

/** From the column's name or, for the column `score`, from a column `direction` that has one word throughout. */
export function declaredDirection(table: Table, column: number): Direction | null {
  const stated = findColumn(table.header, 'direction');
  const isStated = stated >= 0 && column === findColumn(table.header, 'score');
  const words = new Set(isStated ? sampleOf(table, stated).map(directionNamed) : []);
  return words.size === 1 ? [...words][0] : directionNamed(table.header[column]);
}
