import { Box, Paper, Table } from '@mantine/core';
import type { ReactNode } from 'react';

const [SHOWN_ROWS, SHOWN_COLUMNS] = [5, 30];

interface FileStart {
  name: string;
  header: readonly string[];
  rows: readonly (readonly string[])[];
}

/** The first rows of an uploaded file. */
export function FileSample({ file: { name, header, rows } }: { file: FileStart }): ReactNode {
  if (rows.length === 0) return null;
  const shown = (cells: readonly string[]): string[] => cells.slice(0, SHOWN_COLUMNS);
  return (
    <Paper withBorder miw={0}>
      <Box className="scrolls" role="group" aria-label={`The start of ${name}`} tabIndex={0}>
        <Table
          fz="xs"
          horizontalSpacing="md"
          verticalSpacing={4}
          className="numbers"
          style={{ whiteSpace: 'nowrap' }}
          data={{ head: shown(header), body: rows.slice(0, SHOWN_ROWS).map(shown) }}
        />
      </Box>
    </Paper>
  );
}
