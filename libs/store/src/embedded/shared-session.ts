import type { PGlite } from '@electric-sql/pglite';

type Work = (database: PGlite) => Promise<unknown>;

/** PGlite is one session. Clients take turns at it, and one that opens a transaction keeps it to the end. */
export class SharedSession {
  private readonly waiting: { client: object; work: Work }[] = [];
  private holder: object | null = null;
  private busy = false;

  constructor(private readonly database: PGlite) {}

  run(client: object, work: Work): void {
    this.waiting.push({ client, work });
    if (!this.busy) void this.drain();
  }

  runAlone(work: Work): void {
    this.run({}, work);
  }

  /** For a client that has gone, perhaps in the middle of a transaction. */
  leave(client: object): void {
    this.run(client, async (database) => this.holder === client && database.exec('ROLLBACK'));
  }

  private async drain(): Promise<void> {
    this.busy = true;
    for (;;) {
      const next = this.waiting.findIndex(({ client }) => this.holder === null || client === this.holder);
      if (next < 0) break;
      const [{ client, work }] = this.waiting.splice(next, 1);
      await work(this.database);
      if (this.database.closed) return;
      this.holder = this.database.isInTransaction() ? client : null;
    }
    this.busy = false;
  }
}
