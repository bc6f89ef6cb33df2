import { randomUUID } from 'node:crypto';
import type { DescribedPerson } from '@likeness/formats/data';
import { insertRows, type Transaction } from '@likeness/store/database';
import type { ImportProblem } from '@likeness/store/run-kinds';

interface SavedPeople {
  idOf: Map<string, string>;
  added: number;
  described: number;
  problems: ImportProblem[];
}

/** Makes the people who are `needed`, and gives tables' attributes to anyone whom the project or its scores know. */
export async function savePeople(
  tx: Transaction,
  projectId: string,
  needed: string[],
  descriptions: DescribedPerson[],
  inScores: string[],
): Promise<SavedPeople> {
  const held = await tx.identity.findMany({ where: { projectId }, select: { id: true, name: true } });
  const idOf = new Map(held.map(({ id, name }) => [name, id]));
  const known = new Set([...inScores, ...idOf.keys(), ...needed]);
  const inAnyCase = new Map([...known].map((name) => [name.toLowerCase(), name]));
  const attributesOf = new Map<string, object>();
  const strangers = new Map<string, string[]>();
  for (const { name: written, attributes, file } of descriptions) {
    const name = known.has(written) ? written : inAnyCase.get(written.toLowerCase());
    if (name) attributesOf.set(name, attributes);
    else if (!strangers.get(file)?.push(written)) strangers.set(file, [written]);
  }

  const added = [...new Set([...needed, ...attributesOf.keys()])]
    .filter((name) => !idOf.has(name))
    .map((name) => ({ id: randomUUID(), projectId, name }));
  await insertRows(tx, 'Identity', added);
  for (const { id, name } of added) idOf.set(name, id);
  const changes = [...attributesOf].map(([name, attributes]) => ({ id: idOf.get(name), attributes }));
  await tx.$executeRaw`
    UPDATE "Identity" person SET attributes = person.attributes || given.attributes
    FROM json_populate_recordset(NULL::"Identity", ${JSON.stringify(changes)}::json) given WHERE person.id = given.id`;

  const problems = [...strangers].map(([file, [first, ...others]]) => ({
    file,
    message: `${file}: nobody is called "${first}"${others.length > 0 ? ` or ${others.length} more of its names` : ''}.`,
    remedy: 'Check the names, or import their photos or scores first.',
  }));
  return { idOf, added: added.length, described: changes.length, problems };
}
