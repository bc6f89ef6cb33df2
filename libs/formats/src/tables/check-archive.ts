import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import { type Entry, fromBuffer, type ZipFile } from 'yauzl';
import type { InputFile } from '../data';
import { limits, refuseAbove } from './limits';

/** The workbook reader checks neither sizes nor checksums, so one damaged byte could change a cell. */
export async function checkArchive(file: InputFile, bytes: Buffer): Promise<void> {
  const zip = await promisify<Buffer, ZipFile>(fromBuffer)(bytes);
  const entries: Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry: Entry) => entries.push(entry))
      .on('error', reject)
      .on('end', resolve),
  );
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  refuseAbove(file, size, limits.wholeFileBytes, 'bytes once unpacked');
  for (const entry of entries) {
    let checksum = 0;
    for await (const chunk of await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry))
      checksum = crc32(chunk as Buffer, checksum);
    if (checksum !== entry.crc32) throw new Error('wrong checksum');
  }
}
