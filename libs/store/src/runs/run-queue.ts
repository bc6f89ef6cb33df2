import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { fromPrisma, PgBoss } from 'pg-boss';
import type { Run, Transaction } from '../database';

const QUEUE = 'runs';
const POLL_MS = 300;

/** Hands run ids to workers. The Run row holds the truth, so an id that is delivered twice does no harm. */
export class RunQueue {
  private readonly boss: PgBoss;
  private alarm = new AbortController();

  constructor(pool: pg.Pool) {
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      schedule: false,
      // The queue stays short, and the embedded database has one session and no autovacuum.
      reindex: false,
      monitorVacuum: false,
      registerInstance: false,
    });
    // Its upkeep tries again by itself, and the worker's own queries report a database that is down.
    this.boss.on('error', () => {});
  }

  async start(): Promise<void> {
    await this.boss.start();
    await this.boss.createQueue(QUEUE, { retryLimit: 0 });
    await this.prepareToSend();
  }

  /** pg-boss looks a queue up at its first use, on a second connection, which must not happen inside a transaction. */
  async prepareToSend(): Promise<void> {
    await this.boss.findJobs(QUEUE, { id: randomUUID() });
  }

  /** In the transaction that writes the run, so that both are committed or neither. */
  async send(tx: Transaction, run: Pick<Run, 'id' | 'parentId'>, delaySeconds = 0): Promise<void> {
    // The many parts of a large job must not keep a quick question waiting.
    const priority = run.parentId ? 0 : 1;
    await this.boss.send(
      QUEUE,
      { runId: run.id },
      { db: fromPrisma(tx), priority, startAfter: delaySeconds },
    );
  }

  /**
   * The next run's id, or null after a short wait. pg-boss's own `work` is not used, since it ends the process
   * if the database is down when a job ends.
   */
  async take(): Promise<string | null> {
    const { signal } = this.alarm;
    const [job] = await this.boss.fetch<{ runId: string }>(QUEUE);
    if (!job) return sleep(POLL_MS, null, { signal }).catch(() => null);
    await this.boss.deleteJob(QUEUE, job.id);
    return job.data.runId;
  }

  /** Spares this process's workers the wait for their next poll. */
  wake(): void {
    this.alarm.abort();
    this.alarm = new AbortController();
  }

  stop(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }
}
