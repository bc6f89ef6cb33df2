import { isUtf8 } from 'node:buffer';
import type { InputFile } from '../data';
import { FormatError } from '../errors';
import { readWhole } from './bytes';

export async function encodingOf(bytes: Uint8Array): Promise<string> {
  if (isUtf8(bytes)) return 'utf-8';
  return (await import('./guess-encoding')).guessEncoding(bytes);
}

export async function decodeText(bytes: Uint8Array): Promise<string> {
  return new TextDecoder(await encodingOf(bytes)).decode(bytes);
}

export async function readText(file: InputFile): Promise<string> {
  return decodeText(await readWhole(file));
}

export async function readJson(file: InputFile): Promise<unknown> {
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const problem = `it is not valid JSON (${(error as Error).message})`;
    throw new FormatError({ file: file.name }, problem, 'Correct it, or export it again if it is cut off.');
  }
}
