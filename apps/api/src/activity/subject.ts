import { Prisma, type Transaction } from '@likeness/store/database';

interface Row {
  id?: string | number;
  name?: string | null;
  title?: string;
  email?: string;
  user?: Row | null;
}

interface Subject {
  subject: string;
  /** By which an erasure finds the names that someone had before. */
  subjectId?: string;
}

export function subjectOf(row: Row | null | undefined): Subject | undefined {
  const subject = row?.email ?? row?.name ?? row?.title ?? row?.user?.email;
  return subject === undefined ? undefined : { subject, subjectId: row?.id?.toString() };
}

/** What a mutation's arguments point at. It is read before it can go. */
export async function subjectIn(
  db: Transaction,
  action: string,
  { id, ids, photo }: { id?: string; ids?: string[]; photo?: string },
): Promise<Subject | undefined> {
  if (id !== undefined) return subjectOf(await namedRow(db, action, id));
  const [first, ...others] = ids ?? [photo];
  const named = first === undefined ? undefined : await namedRow(db, 'photo', first);
  return named && { subject: `${named.name}${others.length > 0 ? ` and ${others.length} more` : ''}` };
}

/** A mutation is named noun first, so `scoreSetDelete(id)` acts on a ScoreSet. */
async function namedRow(db: Transaction, action: string, id: string): Promise<Row | undefined> {
  const [model] = Object.values(Prisma.ModelName)
    .filter((name) => action.toLowerCase().startsWith(name.replace(/^Saved/, '').toLowerCase()))
    .sort((a, b) => b.length - a.length);
  if (!model || !/^[\da-f-]{36}$/.test(id)) return undefined;
  if (model === 'Member')
    return (await db.member.findUnique({ where: { id }, include: { user: true } })) ?? undefined;
  const columns = Prisma[`${model}ScalarFieldEnum`];
  const label = ['email', 'name', 'title'].find((column) => column in columns);
  if (!label || !('id' in columns)) return undefined;
  const [row] = await db.$queryRawUnsafe<Row[]>(`SELECT id, ${label} FROM "${model}" WHERE id = $1`, id);
  return row;
}

/** What a mutation made or changed: by name or, for the likes of a trial, by id. */
export function subjectAfter(
  payload: object,
  { id, email }: { id?: string; email?: string },
): Subject | undefined {
  const rows = Object.values(payload) as (Row | null)[];
  const anyId = id ?? rows.find((row) => row?.id)?.id;
  return rows.map(subjectOf).find(Boolean) ?? subjectOf({ email, name: anyId?.toString() });
}
