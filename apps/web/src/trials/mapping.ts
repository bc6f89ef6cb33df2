export type ColumnChoice = string | string[];

export interface RowFilter {
  column: ColumnChoice;
  is?: string[];
  isNot?: string[];
}

export type ColumnField =
  | 'participant'
  | 'pair'
  | 'probe'
  | 'target'
  | 'probeIdentity'
  | 'targetIdentity'
  | 'rating'
  | 'trial'
  | 'rt'
  | 'exposure';

/** The parts of a mapping file that the editor shows. The server checks the whole, and the rest passes through. */
export interface Mapping extends Partial<Record<ColumnField, ColumnChoice>> {
  preset?: string;
  rows?: RowFilter[];
  participantFromFileName?: boolean;
  ratingValues?: Record<string, number | null>;
  scale?: { sureSame: number; sureDifferent: number };
  truth?: { column: ColumnChoice; value?: string } | { equal: [ColumnChoice, ColumnChoice] };
  rtUnit?: string;
  exposureUnit?: string;
  wide?: { columnPer: string; columns?: string[] };
}

export interface MappingProps {
  mapping: Mapping;
  columns: { name: string; values?: { value: string }[] | null }[];
  change(changes: Mapping): void;
}

/** Without the rules for which no column has been chosen yet. */
export function finished({ rows, truth, ...rest }: Mapping): Mapping {
  const truthColumns = !truth ? [] : 'column' in truth ? [truth.column] : truth.equal;
  return {
    ...rest,
    rows: rows?.filter(({ column }) => column.length > 0),
    truth: truthColumns.every((column) => column.length > 0) ? truth : undefined,
  };
}
