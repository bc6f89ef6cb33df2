import type { Transaction } from '@likeness/store/database';
import type { Question, StoredDesign } from '@likeness/store/design';
import { least, range } from 'd3-array';
import * as z from 'zod';
import { hashSecret } from '../access/secrets';
import type { Context } from '../server/context';
import { Refusal } from '../server/refusal';
import { namedPeople } from './names';
import { closed } from './sitting';

export const beginning = z.object({
  /** The browser makes it, so that a request which is sent twice begins one sitting. */
  secret: z.string().regex(/^[\da-f]{32,64}$/),
  revision: z.number(),
  consent: z.literal(true),
  id: z
    .string()
    .trim()
    .regex(/^[\w@][\w.@+-]{0,99}$/, 'use only the letters and digits of your id')
    .optional(),
  replies: z
    .array(
      z
        .string()
        .trim()
        .max(500)
        .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'use plain text'),
    )
    .default([]),
  known: z.array(z.string()).default([]),
});

type Beginning = z.output<typeof beginning>;

function attributesFrom(questions: Question[], replies: string[]): Record<string, string> {
  const answered = questions.flatMap(({ name, prompt, kind, options, required }, index) => {
    const reply = replies[index] ?? '';
    if (reply === '' && !required) return [];
    const fits = {
      CHOICE: options.includes(reply),
      NUMBER: /^-?\d+(\.\d+)?$/.test(reply),
      TEXT: reply !== '',
    };
    if (fits[kind]) return [[name, reply]];
    throw new Refusal(
      `"${prompt}" needs ${kind === 'NUMBER' ? 'a number' : 'an answer'}.`,
      'Give one and go on.',
    );
  });
  return Object.fromEntries(answered);
}

/** Those who are excluded leave room, and their list is the next to be filled. */
async function emptiestList(
  tx: Transaction,
  { experimentId, lists, maxParticipants }: StoredDesign,
): Promise<number> {
  const counts = await tx.sitting.groupBy({
    by: 'list',
    where: { experimentId, participant: { exclusionReason: null } },
    _count: true,
  });
  if (counts.reduce((all, { _count }) => all + _count, 0) >= maxParticipants)
    throw new Refusal(
      'This experiment has all the participants that it needs.',
      'Thank you for your interest.',
      { status: 410 },
    );
  return least(range(lists), (list) => counts.find((each) => each.list === list)?._count ?? 0) ?? 0;
}

async function freeName(tx: Transaction, experimentId: string, wanted: string): Promise<string> {
  const taken = await tx.participant.count({ where: { experimentId, name: wanted } });
  return taken ? freeName(tx, experimentId, `${wanted}+`) : wanted;
}

export async function begin({ db }: Context, design: StoredDesign, given: Beginning): Promise<void> {
  const { experimentId, settings, experiment } = design;
  const secretHash = hashSecret(given.secret);
  if (given.revision !== design.revision)
    throw new Refusal('The experiment has changed since you opened it.', 'Reload this page.', {
      status: 409,
    });
  if (settings.idParameter && !given.id)
    throw new Refusal('Your participant id is missing.', 'Enter it and go on.');
  const externalId = settings.idParameter ? given.id : undefined;
  const attributes = attributesFrom(settings.questions, given.replies);
  const people = experiment.task === 'NAME_VERIFICATION' ? await namedPeople(db, experimentId) : [];
  const known = people.filter(({ name }) => given.known.includes(name)).map(({ position }) => position);

  await db.$transaction(async (tx) => {
    // The lock makes participants begin one at a time, and never while the design is being changed.
    const [now] = await tx.$queryRaw<Pick<StoredDesign, 'state' | 'revision' | 'begun'>[]>`
      SELECT state::text, revision, begun FROM "Design" WHERE "experimentId" = ${experimentId} FOR NO KEY UPDATE`;
    if ((await tx.sitting.count({ where: { secretHash } })) > 0) return;
    if (now?.state !== 'OPEN' || now.revision !== given.revision) throw closed();
    if (externalId && (await tx.sitting.count({ where: { experimentId, externalId } })) > 0) {
      // Ids can be guessed, so one alone must not open a sitting.
      throw new Refusal(
        'Someone with your id has already begun, in another browser.',
        'Go on in the browser in which you began, or ask the researcher to let you start again.',
        { status: 409 },
      );
    }
    const list = await emptiestList(tx, design);
    const number = now.begun + 1;
    const name = await freeName(tx, experimentId, externalId ?? `P${String(number).padStart(4, '0')}`);
    const select = { experimentId: true };
    await tx.design.update({ where: { experimentId }, data: { begun: number }, select });
    const { id: participantId } = await tx.participant.create({ data: { experimentId, name, attributes } });
    await tx.sitting.create({
      data: { participantId, experimentId, secretHash, number, list, externalId, known },
      select,
    });
  });
}
