import type { FileCheck } from '@likeness/store/files';
import type { Command } from 'commander';
import { connectToServer } from '../client/connect';
import { dataOption } from '../options/data';
import { printJson } from '../output/print';

const remedies = {
  missing: 'Copy each from files/ in a backup, or import it again.',
  altered: 'Replace each with its copy from files/ in a backup.',
  orphaned: 'Nothing uses these, so they can be deleted.',
};

export function define(command: Command): void {
  command.addOption(dataOption()).option('--json', 'print the result as JSON').action(check);
}

async function check({ data, json }: { data: string; json?: boolean }): Promise<void> {
  const found = (await (await connectToServer(data).request('/api/check')).json()) as FileCheck;
  const faults = (['missing', 'altered', 'orphaned'] as const).filter((fault) => found[fault].length > 0);
  process.exitCode = faults.length > 0 ? 1 : 0;
  if (json) return printJson(found);
  for (const fault of faults) {
    console.log(`${found[fault].length} ${fault}. ${remedies[fault]}\n  ${found[fault].join('\n  ')}`);
  }
  if (faults.length === 0) console.log(`No file is missing, altered or orphaned (${found.checked} checked).`);
}
