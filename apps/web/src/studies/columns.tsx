import { decimal, interval, percent } from '@likeness/figures/numbers';
import { Text } from '@mantine/core';
import type { Column } from '../blocks';

type Write = (value: number | null) => string;

/** The interval is shown beside the value; the figure's own CSV holds its ends as numbers. */
function estimateColumn<Row>(
  header: string,
  of: (row: Row) => [number, readonly number[]],
  write: Write,
): Column<Row> {
  return {
    header,
    value: (row) => of(row)[0],
    format: write,
    render: (row) => (
      <>
        {write(of(row)[0])}{' '}
        <Text span size="xs" c="dimmed">
          ({interval(of(row)[1], write)})
        </Text>
      </>
    ),
  };
}

export function hitRateColumn<Row>(
  header: string,
  of: (row: Row) => { hitRate: number; interval: readonly number[] },
): Column<Row> {
  return estimateColumn(
    header,
    (row) => [of(row).hitRate, of(row).interval],
    (rate) => percent(rate),
  );
}

export function greyLevelColumn<Row>(
  header: string,
  of: (row: Row) => { mean: number; interval: readonly number[] },
): Column<Row> {
  return estimateColumn(
    header,
    (row) => [of(row).mean, of(row).interval],
    (level) => decimal(level, 1),
  );
}

/** A column for each of a person's hit rates. */
export function rateColumns(headers: string[]): Column<{ hitRates: readonly number[] }>[] {
  return headers.map((header, i) => ({
    header,
    value: ({ hitRates }) => hitRates[i],
    format: (rate) => percent(rate, 0),
  }));
}
