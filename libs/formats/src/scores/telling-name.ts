import type { InputFile } from '../data';
import type { ScoreOptions } from '../options';
import { stemOf } from '../tables/bytes';

/** In a project, a lone column called "score" goes by its file's name, or all such files would be one algorithm. */
export function withTellingName<Named extends { name: string }>(
  algorithms: Named[],
  file: InputFile,
  options: ScoreOptions,
): Named[] {
  const isPlain =
    !options.name && algorithms.length === 1 && /^(score|similarity|distance)s?$/i.test(algorithms[0].name);
  return isPlain ? [{ ...algorithms[0], name: stemOf(file) }] : algorithms;
}
