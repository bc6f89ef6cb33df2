import { DataError } from '@likeness/stats/errors';
import { mean } from 'd3-array';
import * as z from 'zod';
import { anovaOf, isCorrect, meanCorrectRt, meanOverParticipants } from '../experiment';
import {
  allTrials,
  answered,
  attributesOf,
  findAttribute,
  requireAttribute,
  splitBy,
  splitByParticipant,
  type Ratings,
} from '../trials';
import { counted, listed } from '../wording';
import type { NameVerificationCell, NameVerificationResult } from './result';

/** The columns to read. Only the first must exist. */
export const nameVerificationParameters = z.object({
  imageType: z.string().default('image_type'),
  photosPerAverage: z.string().default('photos'),
  /** No, false or 0 where the participant does not know the person. */
  familiar: z.string().default('familiar'),
});

export type NameVerificationParameters = z.input<typeof nameVerificationParameters>;

/** Jenkins's figure 11. A pair is a name and an image, and a match pair is a valid cue. */
export function analyseNameVerification(
  ratings: Ratings,
  parameters: NameVerificationParameters = {},
): NameVerificationResult {
  const columns = nameVerificationParameters.parse(parameters);
  const attributes = attributesOf(ratings);
  const imageType = requireAttribute(attributes, columns.imageType);
  const photos = findAttribute(attributes, columns.photosPerAverage);
  const familiar = findAttribute(attributes, columns.familiar);
  const responses = answered(ratings, allTrials(ratings));
  const rows = responses.filter((row) => !/^(no?|false|0)$/i.test(familiar?.valueAt(row) ?? ''));
  const cueAt = (row: number): NameVerificationCell['cue'] =>
    ratings.pairs.same[ratings.trials.pair[row]] ? 'valid' : 'invalid';
  const time = meanCorrectRt(ratings);

  const cellsOf = (some: Int32Array, type: string, photosPerAverage: number | null): NameVerificationCell[] =>
    (['valid', 'invalid'] as const).flatMap((cue) => {
      const cell = some.filter((row) => cueAt(row) === cue);
      const times = meanOverParticipants(ratings, cell, time);
      const accuracy = meanOverParticipants(
        ratings,
        cell,
        (own) => mean(own, (row) => Number(isCorrect(ratings, row))) ?? null,
      );
      return times && accuracy
        ? { imageType: type, cue, photosPerAverage, ...times, accuracy: accuracy.mean }
        : [];
    });
  const types = splitBy(imageType, rows);
  const cells = types.flatMap((type) => cellsOf(type.rows, type.name, null));
  if (cells.length === 0) {
    throw new DataError(
      'No correct answer about a familiar person has a reaction time.',
      'Check that the trials have an rt_ms column, and that the scale is the right way round.',
    );
  }
  const byPhotos = types.flatMap((type) =>
    (photos ? splitBy(photos, type.rows) : []).flatMap((size) =>
      cellsOf(size.rows, type.name, Number(size.name) || null),
    ),
  );
  const participants = splitByParticipant(ratings, rows).length;
  const unfamiliarTrials = responses.length - rows.length;
  const times = cells.map((cell) => `${Math.round(cell.mean)} ms (${cell.imageType}, ${cell.cue} cue)`);
  return {
    participants,
    unfamiliarTrials,
    cells,
    byPhotos,
    anova: anovaOf(
      ratings,
      rows,
      { within: [imageType, { name: 'cue', valueAt: cueAt }], between: [] },
      time,
    ),
    headline: `Correct answers took ${listed(times)}.`,
    methods: [
      `${counted(participants, 'participant')} judged whether a face belonged to the name before it.`,
      ...(familiar
        ? [`We left out ${counted(unfamiliarTrials, 'trial')} on people whom the participant did not know.`]
        : []),
      "Each participant's mean reaction time for correct answers was analysed by ANOVA, with image type and cue validity within participants.",
    ].join(' '),
  };
}
