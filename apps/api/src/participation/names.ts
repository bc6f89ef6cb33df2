import type { Transaction } from '@likeness/store/database';

/** Folders are often named Ada_Lovelace. */
export function shownName(name: string): string {
  return name.replaceAll('_', ' ');
}

/** Everyone whom a name verification experiment names or shows, with the position of their face. */
export async function namedPeople(
  db: Transaction,
  experimentId: string,
): Promise<{ name: string; position: number }[]> {
  const people = await db.$queryRaw<{ name: string; position: number }[]>`
    SELECT DISTINCT name, "cuePosition" AS position FROM "Presentation" JOIN "Identity" ON id = "cueId"
    WHERE "experimentId" = ${experimentId} AND "pairId" IS NOT NULL`;
  return people.map(({ name, position }) => ({ name: shownName(name), position }));
}
