import type { AlgorithmTest } from '@likeness/analyses/algorithm-test';
import type { ErrorRate, GroupErrorsResult } from '@likeness/analyses/group-errors';
import type { IdentificationResult } from '@likeness/analyses/identification';
import type { RocFigures, RocResult } from '@likeness/analyses/roc';
import {
  count,
  counted,
  decimal,
  interval,
  percent,
  pValue,
  signed,
  smallPercent,
} from '@likeness/figures/numbers';
import { textTable } from '../output/print';

export interface RocReport {
  algorithms: RocResult[];
  tests?: AlgorithmTest[];
  identification?: IdentificationResult[];
  groupErrors?: GroupErrorsResult[];
}

const SHOWN_RANKS = [1, 5, 10, 20, 50, 100];

const area = (value: number): string => decimal(value, 4);
const rate = (value: number | null): string => percent(value, 2);

/** In full, since a rounded threshold would accept other pairs. */
const thresholdText = (threshold: number | null): string => String(threshold ?? '–');

/** A table without the columns that are empty throughout. */
function table(header: string[], rows: string[][], textColumns?: number): string {
  const used = (_: string, column: number): boolean => rows.some((row) => row[column] !== '–');
  return textTable(
    header.filter(used),
    rows.map((row) => row.filter(used)),
    textColumns,
  );
}

/** Each algorithm, followed by its figures without failures where it has any. */
function withAndWithoutFailures(
  results: RocResult[],
): (RocFigures & Partial<RocResult> & { name: string })[] {
  return results.flatMap((result) =>
    result.withoutFailures ? [result, { ...result.withoutFailures, name: '  without failures' }] : [result],
  );
}

function summary(results: RocResult[]): string {
  return table(
    [
      'Algorithm',
      'Matches',
      'Non-matches',
      'Failed',
      'AUC',
      '95% interval',
      'Bootstrap interval',
      'Equal error rate',
    ],
    withAndWithoutFailures(results).map((row) => [
      row.name,
      count(row.matches),
      count(row.nonMatches),
      count(row.failed || null),
      area(row.auc),
      interval(row.aucInterval, area),
      interval(row.aucBootstrapInterval, area),
      rate(row.eer),
    ]),
  );
}

function operatingPoints(results: RocResult[]): string {
  return table(
    ['Algorithm', 'False accept rate', 'Verification rate', '95% interval', 'Threshold', 'False accepts'],
    withAndWithoutFailures(results).flatMap(({ name, atFar }) =>
      atFar.map((point, row) => [
        row === 0 ? name : '',
        `${point.resolvable ? '' : '* '}${smallPercent(point.far)}`,
        rate(point.verificationRate),
        interval(point.interval, rate),
        thresholdText(point.threshold),
        count(point.acceptedNonMatches),
      ]),
    ),
  );
}

function pairedTests(tests: AlgorithmTest[]): string {
  return table(
    ['Algorithm', 'Against', 'Difference in AUC', '95% interval', 'p', 'Holm-adjusted p'],
    tests.map((test) => [
      test.first,
      test.second,
      signed(test.difference, 4),
      interval(test.interval, area),
      pValue(test.p),
      pValue(tests.length > 1 ? test.adjustedP : null),
    ]),
    2,
  );
}

function hitRates(results: IdentificationResult[]): string {
  return table(
    ['Algorithm', 'Probes', 'Gallery', ...SHOWN_RANKS.map((rank) => `Rank ${rank}`)],
    results.map(({ name, probes, gallerySize, candidates, ranks }) => [
      name,
      count(probes),
      `${count(gallerySize)} ${candidates}`,
      ...SHOWN_RANKS.map((rank) => rate(ranks[rank - 1]?.hitRate ?? null)),
    ]),
  );
}

function errorRates({ name, attribute, threshold, groups, overall }: GroupErrorsResult): string {
  const cells = (errors: ErrorRate): string[] => [
    count(errors.pairs),
    smallPercent(errors.rate),
    interval(errors.interval, smallPercent),
  ];
  const rates = table(
    [attribute, 'Non-matches', 'False accepts', '95% interval', 'Matches', 'False rejects', '95% interval'],
    [...groups, overall].map((row) => [row.group, ...cells(row.falseAccepts), ...cells(row.falseRejects)]),
  );
  return `Errors of ${name} at the shared threshold ${thresholdText(threshold)}\n${rates}`;
}

function notes(results: RocResult[]): string {
  const [{ intervalMethod, identities }] = results;
  return [
    results.some(({ atFar }) => atFar.some((point) => !point.resolvable)) &&
      '* Not resolvable: there are too few non-match pairs to measure a false accept rate this low.',
    intervalMethod === 'identities' &&
      `Intervals allow for pairs that share a person (${counted(identities ?? 0, 'person', 'people')}).`,
    intervalMethod === 'delong' &&
      "Identities are unknown, so intervals take pairs to be independent (DeLong's method). If pairs share people, they are too narrow.",
    results.some(({ failed }) => failed > 0) && 'A failed comparison ranks below every score.',
    results.some(({ directionAssumed }) => directionAssumed) &&
      'Scores were read as similarities. Add --distance if a lower score means more alike.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function rocReportText({ algorithms, tests, identification, groupErrors = [] }: RocReport): string {
  return [
    summary(algorithms),
    operatingPoints(algorithms),
    tests && pairedTests(tests),
    identification && hitRates(identification),
    ...groupErrors.map(errorRates),
    notes(algorithms),
  ]
    .filter(Boolean)
    .join('\n\n');
}
