import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient, type Prisma } from '../generated/client';

export type Database = PrismaClient;
/** A transaction, or the database itself. */
export type Transaction = Prisma.TransactionClient;

export function connect(url: string): { db: Database; pool: pg.Pool } {
  // Times are stored without a zone, and some are the database's own.
  const pool = new pg.Pool({
    connectionString: url,
    options: '-c timezone=UTC',
    max: 10,
    idleTimeoutMillis: 60_000,
  });
  // A connection that breaks fails the query that it serves, and the pool replaces it.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const transactionOptions = { maxWait: 120_000, timeout: 300_000 };
  return { pool, db: new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions }) };
}
