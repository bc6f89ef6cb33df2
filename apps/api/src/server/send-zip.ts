import { pipeline } from 'node:stream/promises';
import type { Response } from 'express';
import { ZipFile } from 'yazl';

/** Sends text and images that are in memory as one zip to save. */
export async function sendZip(
  response: Response,
  name: string,
  files: AsyncIterable<[string, string | Buffer]> | Iterable<[string, string | Buffer]>,
): Promise<void> {
  const zip = new ZipFile();
  // Compressing would start a stream for every small file at once.
  for await (const [path, content] of files) zip.addBuffer(Buffer.from(content), path, { compress: false });
  zip.end();
  await pipeline(zip.outputStream, response.attachment(name));
}
