import type { Prisma } from '../generated/client';
import type { Transaction } from './connect';

// Short enough that the embedded database, which has one session, goes on answering others.
const BATCH_ROWS = 5000;

type Row<Model extends Prisma.ModelName> = Prisma.TypeMap['model'][Model]['payload']['scalars'];

/**
 * Inserts in batches, some fifty times faster than `createMany`. Every row gives the same columns; ids that
 * Prisma would make must be given. JSON has no NaN or infinity, so those become null.
 */
export async function insertRows<Model extends Prisma.ModelName>(
  db: Transaction,
  model: Model,
  rows: Iterable<Partial<Row<Model>>>,
): Promise<void> {
  let batch: object[] = [];
  const flush = async (): Promise<void> => {
    const columns = Object.keys(batch[0]).map((column) => `"${column}"`);
    await db.$executeRawUnsafe(
      `INSERT INTO "${model}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${model}", $1::json)`,
      JSON.stringify(batch),
    );
    batch = [];
  };
  for (const row of rows) if (batch.push(row) === BATCH_ROWS) await flush();
  if (batch.length > 0) await flush();
}
