import type { Context } from '../server/context';
import { shownName } from './names';
import { closed, orderOf, type Sitting } from './sitting';

interface Step {
  /** Negative in practice. */
  step: number;
  name?: string;
}

interface SittingView {
  practice: Step[];
  remaining: Step[];
  total: number;
  /** Null until every answer is stored. */
  completion: { code: string | null; redirect: string | null } | null;
}

function redirectFor({ settings, externalId }: Sitting): string | null {
  // SONA's own completion address ends in survey_code=XXXX.
  return (
    settings.redirectUrl?.replace(/\{id\}|(?<=survey_code=)X+\b/g, encodeURIComponent(externalId ?? '')) ??
    null
  );
}

export async function describeSitting({ db }: Context, sitting: Sitting): Promise<SittingView> {
  const { experimentId, participantId, list, settings } = sitting;
  const rows = await db.$queryRaw<{ position: number; name: string | null; answered: boolean }[]>`
    SELECT position, name, EXISTS (
      SELECT FROM "Trial" trial WHERE "participantId" = ${participantId} AND trial."pairId" = shown."pairId") AS answered
    FROM "Presentation" shown LEFT JOIN "Identity" ON id = "cueId"
    WHERE "experimentId" = ${experimentId} AND list = ${list} ORDER BY position DESC`;
  const stepAt = new Map(orderOf(sitting).map((position, index) => [position, index + 1]));
  const steps = rows
    .filter(({ answered }) => !answered)
    .map(({ position, name }) => ({
      step: stepAt.get(position) ?? position,
      ...(name && { name: shownName(name) }),
    }));
  const remaining = steps.filter(({ step }) => step > 0).sort((a, b) => a.step - b.step);
  const total = rows.filter(({ position }) => position >= 0).length;
  if (remaining.length > 0 && sitting.state === 'CLOSED') throw closed();
  return {
    practice: remaining.length === total ? steps.filter(({ step }) => step < 0) : [],
    remaining,
    total,
    completion:
      remaining.length > 0 ? null : { code: settings.completionCode ?? null, redirect: redirectFor(sitting) },
  };
}
