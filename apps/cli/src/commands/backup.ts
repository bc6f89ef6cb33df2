import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openBackup } from '@likeness/store/backup';
import type { Command } from 'commander';
import { ApiError } from '../client/api-client';
import { connectToServer } from '../client/connect';
import { dataOption } from '../options/data';

export function define(command: Command): void {
  command.argument('<file>', 'where to write it').addOption(dataOption()).action(backUp);
}

/** An earlier backup of the same name is replaced only by one that has been read back whole. */
async function backUp(file: string, { data }: { data: string }): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const { body } = await connectToServer(data).request('/api/backup');
  const unfinished = `${file}.${process.pid}.part`;
  try {
    const output = createWriteStream(unfinished, { mode: 0o600, flush: true });
    await pipeline(body as unknown as AsyncIterable<Uint8Array>, output).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.syscall) throw error;
        throw new ApiError('The server broke off the backup.', 'Look in its log, and try again.');
      },
    );
    const { manifest, close } = await openBackup(unfinished);
    close();
    await rename(unfinished, file);
    if (manifest.missingFiles.length > 0) {
      throw new ApiError(
        `${file} was written, but lacks ${manifest.missingFiles.length} of the store's files.`,
        'If something was being deleted meanwhile, back up again. Otherwise run `likeness check`.',
      );
    }
    console.log(`Wrote ${file}.`);
  } finally {
    await rm(unfinished, { force: true });
  }
}
