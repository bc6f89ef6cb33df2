// A module of its own, because the bundler drops the named exports of a CommonJS package that is loaded lazily.
import { analyse } from 'chardet';

export function guessEncoding(bytes: Uint8Array): string {
  // On a few names chardet's guesses at a language are noise; what it is sure of is a byte-order mark or long text.
  const [best] = analyse(bytes.subarray(0, 2 ** 16));
  return best?.confidence >= 60 && !/^(UTF-8|UTF-32|ASCII|ISO-2022|ISO_2022)/.test(best.name)
    ? best.name
    : 'windows-1252';
}
