import { markedSimulated, toCsv, type Table } from '@likeness/figures/table';

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['likeness'];
  return `${words.join('-').slice(0, 80)}.${extension}`;
}

export function saveTable(title: string, table: Table, simulated: boolean): void {
  const text = toCsv(simulated ? markedSimulated(table) : table);
  saveFile(fileName(title, 'csv'), new Blob([text], { type: 'text/csv' }));
}
