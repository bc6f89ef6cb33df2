import type { ContaminationParameters } from '@likeness/analyses/contamination';
import type { Transaction } from '../database';
import { StoreError } from '../errors';

function peopleIn({ base = [], intruder }: ContaminationParameters): string[] {
  return [...base.map(({ identity }) => identity), ...(intruder === undefined ? [] : [intruder])];
}

/** The ids in a saved test that are not in the project, are excluded, or are base photos now filed under another. */
export async function missingFrom(
  db: Transaction,
  projectId: string,
  test: ContaminationParameters,
): Promise<string[]> {
  const { base = [] } = test;
  const picked = base.flatMap(({ photos = [], intruderPhotos = [] }) => [...photos, ...intruderPhotos]);
  const people = await db.identity.findMany({
    where: { projectId, id: { in: peopleIn(test) } },
    select: { id: true },
  });
  const photos = await db.photo.findMany({
    where: { projectId, id: { in: picked }, excluded: false },
    select: { id: true, identityId: true },
  });
  const held = new Set(people.map(({ id }) => id));
  const owners = new Map(photos.map(({ id, identityId }) => [id, identityId]));
  const missing = [
    ...peopleIn(test).filter((id) => !held.has(id)),
    ...picked.filter((id) => !owners.get(id)),
    ...base.flatMap(({ identity, photos = [] }) => photos.filter((id) => owners.get(id) !== identity)),
  ];
  return [...new Set(missing)];
}

/** A saved test names people by id, and the analysis by name. */
export async function withNames<Test extends ContaminationParameters>(
  db: Transaction,
  projectId: string,
  test: Test,
): Promise<Test> {
  if ((await missingFrom(db, projectId, test)).length > 0) {
    throw new StoreError(
      'The test names people or photos that have been excluded or reassigned, or are not in this project.',
      'Open the test, check what remains of its choices, and save it.',
    );
  }
  const people = await db.identity.findMany({ where: { id: { in: peopleIn(test) } } });
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return {
    ...test,
    base: test.base?.map((person) => ({ ...person, identity: names.get(person.identity) })),
    intruder: test.intruder && names.get(test.intruder),
  };
}
