import { crc32 } from 'node:zlib';
import { fromBufferPromise } from 'yauzl';
import type { InputFile } from '../data';
import { limits, refuseAbove } from './limits';

/** The workbook reader checks neither sizes nor checksums, so one damaged byte could change a cell. */
export async function checkArchive(file: InputFile, bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes);
  const entries = await Array.fromAsync(zip.eachEntry());
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  refuseAbove(file, size, limits.wholeFileBytes, 'bytes once unpacked');
  for (const entry of entries) {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry))
      checksum = crc32(chunk as Buffer, checksum);
    if (checksum !== entry.crc32) throw new Error('wrong checksum');
  }
}
