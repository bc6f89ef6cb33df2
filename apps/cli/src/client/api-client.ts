import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 150;

export class ApiError extends Error {
  constructor(
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

interface Reply<Data> {
  data: Data;
  errors?: { message: string; extensions?: { remedy?: string } }[];
}

interface Problem {
  message: string;
  remedy: string;
}

/** Talks to a running server. Whatever the server refuses is thrown with its remedy. */
export class ApiClient {
  constructor(
    private readonly url: string,
    private readonly token: string,
  ) {}

  async request(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { ...init.headers, Authorization: `Bearer ${this.token}` };
    const response = await fetch(`${this.url.replace(/\/$/, '')}${path}`, { ...init, headers }).catch(() => {
      throw new ApiError(`No server answers at ${this.url}.`, 'Start `likeness serve`, or set LIKENESS_URL.');
    });
    if (response.ok) return response;
    throwFirstError((await response.json().catch(() => ({}))) as Reply<unknown>);
    throw new ApiError(`${this.url} answered with status ${response.status}.`, 'Check LIKENESS_URL.');
  }

  async query<Data>(query: string, variables: object = {}): Promise<Data> {
    const response = await this.request('/graphql', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const reply = (await response.json()) as Reply<Data>;
    throwFirstError(reply);
    return reply.data;
  }

  /** Gives the payload of the one mutation, which must select `errors { message remedy }`. */
  async mutate<Payload>(mutation: string, variables: object = {}): Promise<Payload> {
    const data = await this.query<Record<string, Payload & { errors: Problem[] }>>(mutation, variables);
    const [payload] = Object.values(data);
    const [problem] = payload.errors;
    if (problem) throw new ApiError(problem.message, problem.remedy);
    return payload;
  }

  /** Sends bytes, or streams the file at a path, and gives the upload's id. */
  async upload(project: string, name: string, content: Uint8Array | { path: string }): Promise<string> {
    // For its error, since openAsBlob's does not say which file is missing.
    if ('path' in content) await stat(content.path);
    const body = 'path' in content ? await openAsBlob(content.path) : new Blob([content as BlobPart]);
    const address = `/api/projects/${encodeURIComponent(project)}/uploads?${new URLSearchParams({ name })}`;
    // Following a redirect would mean holding the whole body in memory.
    const response = await this.request(address, { method: 'POST', body, redirect: 'error' });
    return ((await response.json()) as { id: string }).id;
  }

  /** True if it had to be made. */
  async ensureProject(slug: string, input: object = {}): Promise<boolean> {
    const lookUp = this.query('query ($slug: String!) { project(slug: $slug) { id } }', { slug });
    if (await lookUp.catch(() => null)) return false;
    await this.mutate(
      `mutation ($slug: String!, $input: ProjectInput) {
        projectCreate(slug: $slug, input: $input) { errors { message remedy } } }`,
      { slug, input },
    );
    return true;
  }

  /** Resolves when the run has succeeded. */
  async waitForRun(slug: string, id: string, onProgress?: (fraction: number) => void): Promise<void> {
    for (;;) {
      const { project } = await this.query<{
        project: { run: { status: string; progress: number; failure: Problem | null } };
      }>(
        `query ($slug: String!, $id: ID!) {
          project(slug: $slug) { run(id: $id) { status progress failure { message remedy } } } }`,
        { slug, id },
      );
      const { status, progress, failure } = project.run;
      if (status === 'SUCCEEDED') return;
      if (status === 'CANCELLED') throw new ApiError('The run was cancelled.', 'Start it again.');
      if (failure) throw new ApiError(failure.message, failure.remedy);
      onProgress?.(progress);
      await sleep(POLL_MS);
    }
  }
}

function throwFirstError({ errors: [error] = [] }: Reply<unknown>): void {
  if (!error) return;
  throw new ApiError(
    error.message,
    error.extensions?.remedy ?? 'Check that this command and the server are the same release.',
  );
}
