import { isUtf8 } from 'node:buffer';
import { createWriteStream } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { kindOf, tidyName } from './file-names';

const MAX_FILES = 500_000;
const MAX_BYTES = 50e9;
/** Photos hardly compress, so beyond the first gigabyte a zip that swells this much holds something else. */
const MAX_SWELLING = 100;
const ALWAYS_ALLOWED_BYTES = 1e9;

const openZip = promisify<string, Options, ZipFile>(yauzl.open);

/** The whole listing is checked before anything is written. Unpacking holds each entry to its listed size. */
function checkedEntries(zip: ZipFile, file: string): Promise<Entry[]> {
  const limit = Math.min(MAX_BYTES, Math.max(ALWAYS_ALLOWED_BYTES, MAX_SWELLING * zip.fileSize));
  const entries: Entry[] = [];
  let bytes = 0;
  return new Promise((resolve, reject) => {
    const refuse = (problem: string): void =>
      reject(new FormatError({ file }, problem, 'Split it into smaller zips, or import the folder itself.'));
    if (zip.entryCount > MAX_FILES) return refuse(`it holds more than the limit of ${MAX_FILES} files.`);
    zip.on('error', reject).on('end', () => resolve(entries));
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      bytes += entry.uncompressedSize;
      if (bytes <= limit) zip.readEntry();
      else refuse(`it unpacks to more than its limit of ${(limit / 1e9).toFixed(1)} GB.`);
    });
    zip.readEntry();
  });
}

/** macOS writes names in UTF-8 without saying so. */
function nameOf({ fileName, fileNameRaw }: Entry): string {
  return tidyName(isUtf8(fileNameRaw) ? fileNameRaw.toString() : fileName);
}

function explained(error: Error, file: string): Error {
  if (error instanceof FormatError || 'syscall' in error) return error;
  const problem = /^(invalid relative|absolute) path/.test(error.message)
    ? `it would unpack outside its folder (${error.message}).`
    : `it cannot be unpacked (${error.message}).`;
  return new FormatError({ file }, problem, 'Zip the folder of photos again, without a password.');
}

/** Files are written under numbers of our own, so no name in the zip decides where. */
export async function unpackZip(
  file: InputFile,
  scratch: string,
  report: (error: Error) => void,
): Promise<InputFile[]> {
  let zip: ZipFile | undefined;
  try {
    zip = await openZip(file.path, { lazyEntries: true, autoClose: false });
    const entries = await checkedEntries(zip, file.name);
    const openEntry = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
    const folder = await mkdtemp(join(scratch, 'zip-'));
    const files: InputFile[] = [];
    for (const [index, entry] of entries.entries()) {
      const [name, path] = [nameOf(entry), join(folder, String(index))];
      if (!kindOf(name)) continue;
      try {
        await pipeline(await openEntry(entry), createWriteStream(path));
        files.push({ name, path });
      } catch (error) {
        if (entry.isEncrypted() || 'syscall' in (error as Error)) throw error;
        report(explained(error as Error, name));
      }
    }
    return files;
  } catch (error) {
    throw explained(error as Error, file.name);
  } finally {
    zip?.close();
  }
}
