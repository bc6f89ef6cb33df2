import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Run, Transaction } from '../database';

const QUEUE = 'runs';

/** Hands run ids to workers. The Run row holds the truth, so an id that is delivered twice does no harm. */
export class RunQueue {
  private readonly boss: PgBoss;
  private readonly workerIds: string[] = [];

  constructor(pool: pg.Pool) {
    this.boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      schedule: false,
      archiveCompletedAfterSeconds: 600,
      deleteAfterHours: 1,
    });
    // It polls again by itself, and the worker's own queries report a database that is down.
    this.boss.on('error', () => {});
  }

  async start(): Promise<void> {
    await this.boss.start();
    await this.boss.createQueue(QUEUE, { name: QUEUE, retryLimit: 0, expireInHours: 23 });
  }

  /** In the transaction that writes the run, so that both are committed or neither. */
  async send(tx: Transaction, run: Pick<Run, 'id' | 'parentId'>, delaySeconds = 0): Promise<void> {
    const db: PgBoss.Db = {
      executeSql: async (text, values) => ({ rows: await tx.$queryRawUnsafe(text, ...values) }),
    };
    // The many parts of a large job must not keep a quick question waiting.
    const priority = run.parentId ? 0 : 1;
    await this.boss.send(QUEUE, { runId: run.id }, { db, priority, startAfter: delaySeconds });
  }

  async work(perform: (runId: string) => Promise<void>): Promise<void> {
    const id = await this.boss.work<{ runId: string }>(
      QUEUE,
      { pollingIntervalSeconds: 0.5 },
      async ([job]) => {
        await perform(job.data.runId);
        this.wake();
      },
    );
    this.workerIds.push(id);
  }

  /** Spares this process's workers the wait for their next poll. */
  wake(): void {
    for (const id of this.workerIds) this.boss.notifyWorker(id);
  }

  async stopWorking(): Promise<void> {
    if (this.workerIds.splice(0).length > 0) await this.boss.offWork(QUEUE);
  }

  stop(): Promise<void> {
    return this.boss.stop({ graceful: false });
  }
}
