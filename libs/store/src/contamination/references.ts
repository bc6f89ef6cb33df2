import type { ContaminationParameters } from '@likeness/analyses/contamination';
import type { Transaction } from '../database';
import { StoreError } from '../errors';

function peopleIn({ base = [], intruder }: ContaminationParameters): string[] {
  return [...base.map(({ identity }) => identity), ...(intruder === undefined ? [] : [intruder])];
}

/** The ids in a saved test of people and photos that are excluded, or not in the project. */
export async function missingFrom(
  db: Transaction,
  projectId: string,
  test: ContaminationParameters,
): Promise<string[]> {
  const picked = (test.base ?? []).flatMap(({ photos = [], intruderPhotos = [] }) => [
    ...photos,
    ...intruderPhotos,
  ]);
  const missing = async (ids: string[], held: Promise<{ id: string }[]>): Promise<string[]> => {
    const found = new Set((await held).map(({ id }) => id));
    return [...new Set(ids)].filter((id) => !found.has(id));
  };
  const people = peopleIn(test);
  const select = { id: true };
  return [
    ...(await missing(people, db.identity.findMany({ where: { projectId, id: { in: people } }, select }))),
    ...(await missing(
      picked,
      db.photo.findMany({ where: { projectId, id: { in: picked }, excluded: false }, select }),
    )),
  ];
}

/** A saved test names people by id, and the analysis by name. */
export async function withNames<Test extends ContaminationParameters>(
  db: Transaction,
  projectId: string,
  test: Test,
): Promise<Test> {
  if ((await missingFrom(db, projectId, test)).length > 0) {
    throw new StoreError(
      'The test names people or photos that have been excluded, or are not in this project.',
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
