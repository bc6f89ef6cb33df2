import type { InputFile, TrialTable } from '../data';
import { FormatError } from '../errors';
import type { TrialMapping } from '../options';
import { stemOf } from '../tables/bytes';
import { quoted } from '../tables/cells';
import { limits, refuseAbove } from '../tables/limits';
import { openTable, type Table } from '../tables/open-table';
import { completeMapping, largestOf } from './complete-mapping';
import { trialsIn } from './file-trials';
import { joinedTrials } from './trial-columns';

/** Files of one name in different folders are different people's. */
function withOwnName(trials: TrialTable, file: InputFile, files: readonly InputFile[]): TrialTable {
  const stem = stemOf(file);
  const isShared =
    trials.participant.names.join() === stem &&
    files.some((other) => other !== file && stemOf(other) === stem);
  if (!isShared) return trials;
  if (files.some((other) => other !== file && other.name === file.name))
    throw new FormatError(
      { file: file.name },
      'two files have this name, which also names their participant',
      'Give each file once, under its own name.',
    );
  return { ...trials, participant: { ...trials.participant, names: [file.name] } };
}

/** Those that differ from another only in letter case, width or a final full stop, as two people's codes may. */
function namesAlike(names: Iterable<string>): string[] {
  const byForm = Map.groupBy(names, (name) => name.normalize('NFKC').toLowerCase().replace(/\.$/, ''));
  return [...byForm.values()].filter(({ length }) => length > 1).flat();
}

/** `partOf` lets a preview read only the start of each file. */
export async function readTrialFiles(
  given: readonly InputFile[],
  mapping: TrialMapping,
  partOf: (table: Table) => Table,
): Promise<TrialTable> {
  if (given.length === 0)
    throw new FormatError({ file: 'trials' }, 'no file was given', 'Give at least one file of trials.');
  const files = [...new Map(given.map((file) => [`${file.path}\0${file.name}`, file])).values()].sort(
    (a, b) => (a.name < b.name ? -1 : 1),
  );
  const shared = await completeMapping(await largestOf(files), mapping);
  const { warnings } = shared;
  const parts: TrialTable[] = [];
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  let count = 0;
  for (const file of files) {
    const table = await openTable(file, mapping.table ?? {}, 'has-header');
    // Plain tables may differ in their optional columns.
    const own =
      shared.mapping.preset === 'plain' && files.length > 1 ? await completeMapping(file, mapping) : shared;
    const part = withOwnName(await trialsIn(partOf(table), own.mapping, files.length === 1), file, files);
    refuseAbove(file, (count += part.count), limits.trials, 'trials');
    for (const name of part.participant.names) (seen.has(name) ? repeated : seen).add(name);
    warnings.push(...table.warnings);
    parts.push(part);
  }
  if (repeated.size > 0)
    warnings.push(
      `${quoted([...repeated])}: found in more than one file and taken for one participant. If each file is another person's, set participantFromFileName in the mapping.`,
    );
  const alike = namesAlike(seen);
  if (alike.length > 0)
    warnings.push(
      `${quoted(alike)}: taken for different participants, though the names are nearly the same. If they are one person, write the name one way.`,
    );
  return { ...joinedTrials(parts), warnings };
}

export function readTrials(files: readonly InputFile[], mapping: TrialMapping = {}): Promise<TrialTable> {
  return readTrialFiles(files, mapping, (table) => table);
}
