import { count } from '@likeness/figures/numbers';
import type { Cell } from '@likeness/figures/table';
import { Box, Group, Pagination, Paper, Table, Text, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { use, useState, type ReactNode } from 'react';
import { DownloadButton } from './download-button';
import { compareNames } from './name-order';
import { ProjectContext } from './project';
import { saveTable } from './save-file';
import type { Paging } from './use-url-state';

export interface Column<Row> {
  header: string;
  /** What is sorted and downloaded. A column of buttons has none, and its header is hidden. */
  value?(row: Row): Cell;
  /** Writes a numeric value, and aligns the column to the right. */
  format?(value: number | null): string;
  render?(row: Row): ReactNode;
}

/** For a connection that the server pages. */
interface ServerPaging<Row> extends Paging {
  totalCount: number;
  /** Fetches any page, so that the download holds every row. Without it there is no download. */
  fetchPage?(variables: Paging['variables']): Promise<readonly Row[]>;
}

interface DataTableProps<Row> {
  /** Names the table for screen readers, and its file. */
  title: string;
  rows: readonly Row[];
  columns: readonly Column<NoInfer<Row>>[];
  paging?: ServerPaging<NoInfer<Row>>;
  pageSize?: number;
  empty?: ReactNode;
}

interface Order {
  column: number;
  direction: 'ascending' | 'descending';
}

// An interval or a short name is hard to read across two lines.
const LONGEST_UNBROKEN = 20;

function sorted<Row>(rows: readonly Row[], { value }: Column<Row>, { direction }: Order): Row[] {
  return rows.toSorted((first, second) => {
    const [a, b] = [value?.(first), value?.(second)];
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    const order = typeof a === 'number' && typeof b === 'number' ? a - b : compareNames(`${a}`, `${b}`);
    return direction === 'ascending' ? order : -order;
  });
}

async function everyRow<Row>({ fetchPage, totalCount }: ServerPaging<Row>): Promise<Row[]> {
  const first = 500;
  const rows: Row[] = [];
  for (let offset = 0; fetchPage && offset < totalCount; offset += first)
    rows.push(...(await fetchPage({ first, offset })));
  return rows;
}

function content<Row>({ value, format, render }: Column<Row>, row: Row): ReactNode {
  if (render) return render(row);
  const cell = value?.(row) ?? null;
  if (typeof cell === 'boolean') return cell ? 'Yes' : 'No';
  const text = format && typeof cell !== 'string' ? format(cell) : String(cell ?? '–');
  return text.length > LONGEST_UNBROKEN ? text : <span className="unbroken">{text}</span>;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { title, rows, columns, paging, pageSize = 25, empty = 'Nothing to show.' } = props;
  const simulated = use(ProjectContext)?.simulated ?? false;
  const [order, setOrder] = useState<Order | null>(null);
  const [ownPage, setOwnPage] = useState(1);

  const total = paging?.totalCount ?? rows.length;
  const size = paging?.variables.first ?? pageSize;
  const pages = Math.max(1, Math.ceil(total / size));
  const page = paging?.page ?? Math.min(ownPage, pages);
  const ordered = order && columns[order.column] ? sorted(rows, columns[order.column], order) : rows;
  const shown = paging ? rows : ordered.slice((page - 1) * size, page * size);

  function sortBy(column: number): void {
    const reverse = order?.column === column && order.direction === 'ascending';
    setOrder({ column, direction: reverse ? 'descending' : 'ascending' });
  }

  async function save(): Promise<void> {
    const kept = columns.filter(({ value }) => value);
    const cells = (paging ? await everyRow(paging) : ordered).map((row) =>
      kept.map(({ value }) => value?.(row)),
    );
    saveTable(title, { columns: kept.map(({ header }) => header), rows: cells }, simulated);
  }

  return (
    <Paper withBorder miw={0}>
      <Box className="scrolls" role="group" aria-label={title} tabIndex={0}>
        <Table aria-label={title} horizontalSpacing="md" className="numbers" highlightOnHover>
          <Table.Thead>
            <Table.Tr>
              {columns.map(({ header, value, format }, column) => {
                const direction = order?.column === column ? order.direction : undefined;
                return (
                  <Table.Th key={column} ta={format && 'right'} aria-sort={direction}>
                    {!value && <VisuallyHidden>{header}</VisuallyHidden>}
                    {value && paging && header}
                    {value && !paging && (
                      <UnstyledButton fz="inherit" ta="inherit" onClick={() => sortBy(column)}>
                        {header}
                        {direction && <span aria-hidden> {direction === 'ascending' ? '↑' : '↓'}</span>}
                      </UnstyledButton>
                    )}
                  </Table.Th>
                );
              })}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {shown.map((row, index) => (
              <Table.Tr key={(row as { id?: string }).id ?? index}>
                {columns.map((column, position) => (
                  // A button's open form must outlive columns that arrive late.
                  <Table.Td key={column.value ? position : column.header} ta={column.format && 'right'}>
                    {content(column, row)}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Box>
      {shown.length === 0 && (
        <Text component="div" c="dimmed" size="sm" ta="center" p="xl">
          {empty}
        </Text>
      )}
      <Group justify="flex-end" p={8} className="table-foot">
        {(pages > 1 || page > 1) && (
          <>
            <Text size="xs" c="dimmed" ml="xs" mr="auto">
              {count(total)} rows
            </Text>
            <Pagination size="sm" total={pages} value={page} onChange={paging?.setPage ?? setOwnPage} />
          </>
        )}
        {total > 0 && (!paging || paging.fetchPage) && <DownloadButton format="CSV" of={title} save={save} />}
      </Group>
    </Paper>
  );
}
