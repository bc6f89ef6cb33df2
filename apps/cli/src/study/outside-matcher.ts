import {
  outsideMatcherParameters,
  planOutsideMatcher,
  studyOutsideMatcher,
} from '@likeness/analyses/outside-matcher';
import type { ScoreTable } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { readScoreInput } from '../input/read-scores';
import { printJson } from '../output/print';
import { exportRound } from './export-round';
import { loadCollection } from './load-collection';
import { parseParameters } from './options';
import { type OutputFlags, present, warnOfLeftOut } from './present';

interface OutsideMatcherFlags extends OutputFlags {
  aligned?: boolean;
  out?: string;
  scores?: string[];
  distance?: boolean;
  similarity?: boolean;
  seed?: number;
  probesPerPerson?: number;
}

/** The plan follows from the photos and the seed, so nothing need be kept between the rounds. */
export async function runOutsideMatcher(folder: string, flags: OutsideMatcherFlags): Promise<void> {
  const { out, scores, seed, probesPerPerson, aligned, distance, similarity } = flags;
  if (!out && !scores) {
    throw new DataError(
      'There is nothing to do.',
      'Give --out FOLDER to export the images, or --scores FILE for the results.',
    );
  }
  const parameters = parseParameters(outsideMatcherParameters, { seed, probesPerPerson });
  const tables: ScoreTable[] = [];
  for (const path of scores ?? []) tables.push(await readScoreInput(path, { distance, similarity }));
  const collection = await loadCollection(folder, { aligned, portraits: out !== undefined });
  const plan = planOutsideMatcher(collection, parameters);
  const nextStep = (list: string): string =>
    `Score each pair in ${list} (the images are NAME.png beside it), add a "score" column, and give that file with --scores.`;

  if (out && !scores) {
    warnOfLeftOut(plan);
    const list = await exportRound(collection, plan, [...plan.gallery, ...plan.probes], out, 'pairs.csv');
    return flags.json ? printJson(plan) : console.log(nextStep(list));
  }
  const { result, secondRound } = studyOutsideMatcher(plan, tables);
  await present({ result, parameters, collection }, flags);
  if (secondRound.length === 0 || result.hitRates.some(({ kind }) => kind === 'missed-averages')) return;
  const advice = out
    ? `${nextStep(await exportRound(collection, plan, secondRound, out, 'pairs-missed.csv'))} Give the first round's file too.`
    : 'Add --out FOLDER to export, for each person, an average of the missed photos.';
  console.error(`\nSecond round: ${advice}`);
}
