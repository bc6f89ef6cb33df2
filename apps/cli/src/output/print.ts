// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Aligned columns: the first few hold text and go left, and the rest hold numbers and go right. */
export function textTable(header: string[], rows: string[][], textColumns = 1): string {
  const widths = header.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), title.length),
  );
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) =>
        column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]),
      )
      .join('  ')
      .trimEnd();
  return [header, widths.map((width) => '─'.repeat(width)), ...rows].map(line).join('\n');
}
