import type pg from 'pg';

/** For work in plain SQL that Prisma cannot do, such as migrations and cursors. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    // Closing the connection rolls back whatever was not committed.
    client.release(true);
  }
}
