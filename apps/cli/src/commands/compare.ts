import { compareWithPeople } from '@likeness/analyses/comparison';
import { analysePeople } from '@likeness/analyses/people';
import type { Command } from 'commander';
import { comparisonJson } from '../compare/comparison-json';
import { comparisonText } from '../compare/comparison-text';
import { analyseFurther, furtherText } from '../compare/further-analyses';
import { addCompareOptions, type CompareFlags } from '../compare/options';
import { readRatings } from '../compare/read-ratings';
import { printJson } from '../output/print';

export function define(command: Command): void {
  addCompareOptions(command).action(compare);
}

async function compare(flags: CompareFlags): Promise<void> {
  const { ratings, problems, exclusions, files } = await readRatings(flags);
  const drawn = flags.plot !== undefined || flags.report !== undefined;
  const comparison = compareWithPeople(ratings, { ...flags, bands: drawn });
  comparison.notes.push(
    ...problems.map(({ message }) => `${message} Left out.`),
    ...exclusions.map(({ participant, reason }) => `Excluded ${participant}: ${reason}`),
  );
  const people = analysePeople(ratings, flags);
  const further = await analyseFurther(ratings, flags);
  if (drawn) await (await import('../compare/write-figures')).writeFigures(comparison, files, flags);

  if (flags.json) printJson({ ...comparisonJson(comparison, people), problems, exclusions, ...further });
  else console.log([...comparisonText(comparison, people), ...furtherText(further)].join('\n\n'));
}
