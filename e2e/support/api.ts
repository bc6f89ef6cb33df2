import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

export const ERRORS = 'errors { field message remedy }';

/** Polls until `read` gives something other than null, undefined or false. */
export async function eventually(read: () => any, seconds = 90) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(60)) {
    const value = await read();
    if (value != null && value !== false) return value;
  }
  throw new Error(`Nothing came within ${seconds} s of: ${read}`);
}

/** A client as a lab's script would write it. */
export class Api {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  fetch(path: string, init: any = {}) {
    const headers = { ...(this.token && { Authorization: `Bearer ${this.token}` }), ...init.headers };
    return fetch(`${this.url}${path}`, { ...init, headers });
  }

  /** The whole reply, errors included. */
  async reply(query: string, variables = {}): Promise<any> {
    const headers = { 'Content-Type': 'application/json' };
    const body = JSON.stringify({ query, variables });
    return (await this.fetch('/graphql', { method: 'POST', headers, body })).json();
  }

  async query(query: string, variables = {}) {
    const { data, errors } = await this.reply(query, variables);
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  /** Fields of one project. */
  async project(slug: string, fields: string) {
    return (await this.query(`{ project(slug: "${slug}") { ${fields} } }`)).project;
  }

  /** The payload of one mutation, which must have no user errors if it selects them. */
  async mutate(mutation: string, variables = {}) {
    const [payload]: any[] = Object.values(await this.query(mutation, variables));
    if (payload.errors?.length) throw new Error(JSON.stringify(payload.errors));
    return payload;
  }

  async createProject(slug = `lab-${randomBytes(4).toString('hex')}`) {
    await this.mutate(`mutation { projectCreate(slug: "${slug}") { ${ERRORS} } }`);
    return slug;
  }

  /** Gives the upload's id. */
  async upload(slug: string, name: string, body: any) {
    const response = await this.fetch(`/api/projects/${slug}/uploads?name=${encodeURIComponent(name)}`, {
      method: 'POST',
      body,
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).id;
  }

  /** The run once it has ended, however it ended. */
  endOf(slug: string, id: string) {
    return eventually(async () => {
      const { run } = await this.project(slug, `run(id: "${id}") { id status failure { message remedy } }`);
      return run.status !== 'QUEUED' && run.status !== 'RUNNING' && run;
    });
  }

  async succeeded(slug: string, id: string) {
    const run = await this.endOf(slug, id);
    if (run.status !== 'SUCCEEDED') throw new Error(JSON.stringify(run));
  }

  /** Waits until the project has no run in progress. */
  idle(slug: string) {
    return eventually(
      async () =>
        (await this.project(slug, 'runs(status: [QUEUED, RUNNING]) { totalCount }')).runs.totalCount === 0,
    );
  }
}
