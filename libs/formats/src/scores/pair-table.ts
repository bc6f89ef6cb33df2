import type { InputFile, Labels, PairList, ScoreTable } from '../data';
import { attributesOf, type Columns, indicesOf, readColumns } from '../tables/columns';
import { chosenColumns, findColumn, missingColumn, usualNames } from '../tables/header';
import { Dictionary, recoded } from '../tables/labels';
import { isMostlyNumbers } from '../tables/numbers';
import type { Table } from '../tables/open-table';
import { algorithmOf, failureWords, type Reading } from './inputs';
import { oneSpelling } from './one-spelling';
import { algorithmColumnNames, rowsByAlgorithm } from './long-table';
import { agreedTruth, checkRepeats, fingerprintKeys, pairKeys, withDistinctPhotoNames } from './pair-checks';
import { placesIn, readPhotoList } from './photo-list';
import {
  algorithmNamed,
  declaredDirection,
  type PairColumns,
  pairColumns,
  scoreColumns,
} from './score-columns';

/** Above this, `statisticsOnly` keeps only fingerprints of the names, which take longer than all the rest. */
const largeTableBytes = 32 * 2 ** 20;

/** bob marks presentation attacks, which are neither match nor non-match pairs. */
function withoutAttacks(
  columns: Columns,
  attackColumn: number,
  roles: PairColumns,
  warnings: string[],
): Columns {
  const column = attackColumn >= 0 || columns.table.hasHeader ? attackColumn : roles.probeIdentity;
  if (column < 0) return columns;
  const isAttack = (name: string): boolean =>
    attackColumn >= 0 ? !/^(none|nan?|bona.?fide)$/i.test(name) : /^attack\b/.test(name);
  const attacks = columns.lookUp([column], Int8Array, 0, (name) => Number(isAttack(name)));
  if (!attacks.includes(1)) return columns;
  const kept = columns.keeping((row) => attacks[row] === 0);
  warnings.push(
    `${columns.table.file.name}: left out ${columns.count - kept.count} rows of presentation attacks.`,
  );
  return kept;
}

async function pairsIn(
  columns: Columns,
  roles: PairColumns,
  attributes: number[],
  { files, options, warnings }: Reading,
): Promise<PairList> {
  const labels = (column: number): Labels | undefined => (column < 0 ? undefined : columns.labels(column));
  const people = new Dictionary();
  const decisive =
    roles.truth < 0
      ? [roles.probeIdentity, roles.targetIdentity].flatMap((column) => labels(column)?.names ?? [])
      : [];
  const spelt = oneSpelling(decisive, columns.table.file.name, warnings);
  const identities = async (
    column: number,
    photos?: Labels,
    file?: InputFile,
  ): Promise<Labels | undefined> => {
    if (column >= 0)
      return recoded({ ...columns.labels(column), names: columns.labels(column).names.map(spelt) }, people);
    if (!photos || !file || !files.probes || !files.targets) return undefined;
    const list = await readPhotoList(file);
    return recoded(
      {
        names: Array.from(placesIn(list, file, photos.names), (place) => list.identities[place]),
        codes: photos.codes,
      },
      people,
    );
  };
  const [pair, probe, target] = [roles.pair, roles.probe, roles.target].map(labels);
  const probeIdentity = await identities(roles.probeIdentity, target && probe, files.probes);
  const targetIdentity = await identities(roles.targetIdentity, probe && target, files.targets);
  const stated = roles.truth < 0 ? undefined : columns.truth([roles.truth], options.truth?.value);
  const same = agreedTruth(columns, roles.truth, stated, probeIdentity, targetIdentity);
  const unknown = same.indexOf(-1);
  if (unknown >= 0)
    throw columns.error(
      unknown,
      roles.truth,
      'nothing says whether the pair is a match',
      'Fill in its truth or both identities, or remove the row.',
    );
  return {
    layout: 'list',
    count: columns.count,
    same: new Uint8Array(same.buffer),
    ...(pair && { pair }),
    ...(probe && { probe: withDistinctPhotoNames(probe, probeIdentity) }),
    ...(target && { target: withDistinctPhotoNames(target, targetIdentity) }),
    ...(probeIdentity && { probeIdentity, targetIdentity }),
    attributes: attributesOf(columns, attributes),
  };
}

function checkTruthIsKnown(
  table: Table,
  roles: PairColumns,
  { files, options, warnings }: Reading,
  withScores: boolean,
): void {
  const hasLists = files.probes && files.targets && roles.probe >= 0 && roles.target >= 0;
  if (roles.truth < 0 && roles.probeIdentity < 0 && !hasLists)
    throw missingColumn(
      table,
      'column that says which pairs match',
      'Add the column same, or probe_identity and target_identity; or name a column and its value for a match (--truth COLUMN=VALUE).',
    );
  const list = files.probes ?? files.targets;
  if (withScores && list && (!hasLists || roles.probeIdentity >= 0))
    warnings.push(
      `${list.name}: not used. Lists of photos come in twos, for a table that names photos but not people.`,
    );
  if (roles.truth >= 0 && !options.truth && findColumn(table.header, ...usualNames.truth) < 0)
    warnings.push(`${table.file.name}: took the column "${table.header[roles.truth]}" for the truth.`);
}

/** A row per pair. Without `withScores` it is a list of pairs alone, and every other column is an attribute. */
export async function readPairTable(
  table: Table,
  reading: Reading,
  withScores = true,
): Promise<ScoreTable & { pairs: PairList }> {
  const { options, warnings, files } = reading;
  const earlierWarnings = warnings.length;
  const roles = pairColumns(table, options);
  checkTruthIsKnown(table, roles, reading, withScores);
  const attack = findColumn(table.header, 'probe_attack_type', 'attack_type');
  const filtering = (options.rows ?? []).flatMap(({ column }) => chosenColumns(table, column));
  const taken = [...Object.values(roles), attack];
  const found = withScores
    ? scoreColumns(table, [...taken, ...filtering], options)
    : { scores: [], undecided: [], warnings: [] };
  warnings.push(...found.warnings);
  const isDeclared = found.scores.some(
    (column) => algorithmNamed(table.header[column]) !== table.header[column],
  );
  const stacking =
    found.scores.length === 1 && !isDeclared ? findColumn(table.header, ...algorithmColumnNames) : -1;
  let others = indicesOf(table).filter((column) => ![...taken, ...found.scores, stacking].includes(column));
  const hasPhotos = roles.probe >= 0 && roles.target >= 0;
  const naming = roles.pair >= 0 ? [roles.pair] : hasPhotos ? [roles.probe, roles.target] : [];
  const needed = [roles.truth, roles.probeIdentity, roles.targetIdentity, ...filtering, ...found.scores];
  const skipsNames =
    reading.statisticsOnly &&
    table.storedBytes > largeTableBytes &&
    stacking < 0 &&
    !files.probes &&
    !naming.some((column) => needed.includes(column));
  const fingerprints = skipsNames ? naming : [];
  if (skipsNames) {
    roles.pair = roles.probe = roles.target = -1;
    if (!reading.withAttributes) others = found.undecided;
  }
  const labels = [...Object.values(roles), attack, stacking, ...filtering, ...others].filter(
    (column) => column >= 0,
  );
  const all = await readColumns(table, {
    labels,
    numbers: [...found.scores, ...fingerprints],
    fingerprints,
    missingWords: failureWords(options),
  });
  let columns = withoutAttacks(all.filtered(options.rows), attack, roles, warnings);
  const late = found.undecided.filter((column) => isMostlyNumbers(columns.labels(column).names));
  const attributes = others.filter((column) => !late.includes(column));
  let scores = [...found.scores, ...late]
    .sort((a, b) => a - b)
    .map((column) => ({
      name: algorithmNamed(table.header[column]),
      column,
      values: columns.numbers(column),
    }));
  if (withScores && scores.length === 0)
    throw missingColumn(table, 'column of scores', 'Call it score, or name it (--score COLUMN).');
  if (options.scoreColumns?.length)
    scores.sort((a, b) => found.scores.indexOf(a.column) - found.scores.indexOf(b.column));
  let pairs = await pairsIn(columns, roles, attributes, reading);
  // A person whose identity is blank is known by their photo's name.
  if (
    skipsNames &&
    hasPhotos &&
    [pairs.probeIdentity, pairs.targetIdentity].some((side) => side?.codes.includes(-1))
  ) {
    warnings.length = earlierWarnings;
    return readPairTable(table, { ...reading, statisticsOnly: false }, withScores);
  }
  const keys = stacking < 0 ? undefined : pairKeys(pairs);
  // Where no pair recurs, a column such as "method" only describes the pairs.
  if (
    keys?.toSorted().every((key, index, sorted) => key !== sorted[index - 1]) &&
    columns.labels(stacking).names.length > 1
  )
    pairs.attributes = attributesOf(columns, [...attributes, stacking]);
  else if (stacking >= 0 && columns.labels(stacking).names.length > 0) {
    const { names, codes } = columns.labels(stacking);
    const [{ column, values }] = scores;
    const groups = rowsByAlgorithm(columns, stacking, keys, pairs.same);
    scores = groups.map((rows, code) => ({
      name: names[code],
      column,
      values: new Float64Array(rows).map((row) => values[row]),
    }));
    columns = columns.keeping((row) => codes[row] === 0);
    pairs = await pairsIn(columns, roles, attributes, reading);
  }
  if (table.hasHeader) {
    const printed = fingerprints.map((column) => columns.numbers(column));
    warnings.push(...checkRepeats(columns, pairs, pairKeys(pairs) ?? fingerprintKeys(printed, pairs)));
  }
  const directions = scores.map(({ column }) => declaredDirection(table, column));
  // One direction given for columns that differ cannot be meant for those that state their own.
  const differ = new Set(directions).size > 1;
  const algorithms = scores.map(({ name, values }, index) => {
    const direction = directions[index];
    const algorithm = algorithmOf(reading, values, {
      name: (scores.length === 1 && options.name) || name,
      direction,
    });
    return differ && direction ? { ...algorithm, direction } : algorithm;
  });
  return { pairs, algorithms };
}
