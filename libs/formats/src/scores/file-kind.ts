import type { InputFile } from '../data';
import { readHead } from '../tables/bytes';
import { looksLikeBee } from './bee';
import { looksLikeNpy } from './npy';

export type FileKind = 'bee' | 'npy' | 'sigset' | 'lfw-pairs' | 'table';

/** From the content, since names say little: bob's files have no extension. */
export async function kindOf(file: InputFile): Promise<FileKind> {
  const start = (await readHead(file, 16_384)).toString('latin1');
  if (looksLikeBee(start)) return 'bee';
  if (looksLikeNpy(start)) return 'npy';
  const text = start
    .slice(0, 1024)
    .replaceAll('\0', '')
    .replace(/^(ï»¿|ÿþ|þÿ)/, '')
    .trimStart();
  if (/^<(\?xml|!--|!DOCTYPE|(\w+:)?biometric)/.test(text)) return 'sigset';
  if (/^(\d+([ \t]+\d+)?[ \t]*[\r\n]+)[^\s\d]\S*[ \t]+\d+[ \t]+\d+\s/.test(text)) return 'lfw-pairs';
  return 'table';
}
