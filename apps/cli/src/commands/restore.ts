import { openBackup, restoreBackup } from '@likeness/store/backup';
import type { Command } from 'commander';
import { dataOption } from '../options/data';
import { stoppingAfter } from '../server/lifetime';
import { startStore } from '../server/start-store';

export function define(command: Command): void {
  command
    .argument('<file>', 'a file that `likeness backup` wrote')
    .addOption(dataOption())
    .action((file: string, { data }: { data: string }) =>
      stoppingAfter(async (onStop) => {
        const backup = await openBackup(file);
        onStop(async () => backup.close());
        await restoreBackup(await startStore(data, process.env.DATABASE_URL, onStop), backup);
        console.log(
          `Restored the backup of ${backup.manifest.createdAt}. Start \`likeness serve\` to use it.`,
        );
      }),
    );
}
