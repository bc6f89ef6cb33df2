import { saveTrial } from '@likeness/store/trials';
import * as z from 'zod';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { orderOf, type Sitting } from './sitting';

export const answerBatch = z.object({
  answers: z
    .array(
      z.object({
        step: z.number().int().min(1),
        rating: z.number().int().min(1),
        rtMs: z.number().min(0),
        exposureMs: z.number().min(0),
        interrupted: z.boolean().default(false),
      }),
    )
    .max(100),
});

/** The first answer at a step stands. One for a trial that has since been erased is dropped. */
export async function saveAnswers(
  { db }: Context,
  sitting: Sitting,
  { answers }: z.output<typeof answerBatch>,
): Promise<void> {
  const { participantId, experimentId, list, settings, known } = sitting;
  const order = orderOf(sitting);
  if (answers.some(({ step, rating }) => step > order.length || rating > settings.scale.length))
    throw new Refusal('An answer does not fit this experiment.', 'Reload this page.');
  if (participantId === null) return;
  const presentations = await db.presentation.findMany({
    where: { experimentId, list, position: { in: answers.map(({ step }) => order[step - 1]) } },
  });
  for (const { step, rating, rtMs, exposureMs, interrupted } of answers) {
    const shown = presentations.find(({ position }) => position === order[step - 1]);
    if (shown?.pairId == null) continue;
    const { pairId, position, cuePosition } = shown;
    const attributes = {
      ...(cuePosition !== null && {
        familiar: known.includes(cuePosition) && known.includes(position) ? 'yes' : 'no',
      }),
      ...(interrupted && { interrupted: 'yes' }),
    };
    const trial = { participantId, pairId, step, number: step, rating, rtMs, attributes };
    // A transaction each, or two tabs that send the same answers could wait for one another.
    await db.$transaction((tx) =>
      saveTrial(tx, { ...trial, exposureMs: settings.exposureMs ? exposureMs : null }),
    );
  }
}
