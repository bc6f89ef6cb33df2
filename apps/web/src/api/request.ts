import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

/** Something that went wrong, and what the user can do about it. */
export interface Problem {
  field?: string | null;
  message: string;
  remedy?: string | null;
}

export class RequestError extends Error implements Problem {
  constructor(
    message: string,
    readonly remedy?: string | null,
    readonly status?: number,
  ) {
    super(message);
  }
}

interface Refusal extends Partial<Problem> {
  errors?: (Problem & { extensions?: { remedy?: string } })[];
}

export function unreachable(): RequestError {
  return new RequestError('The server cannot be reached.', 'Check that Likeness is running, then try again.');
}

/** Reads an answer of GraphQL or of a file route, and throws if it is a refusal. */
export async function readAnswer<Body>(response: Response): Promise<Body> {
  const body = (await response.json().catch(() => null)) as (Body & Refusal) | null;
  if (response.ok && body && !body.errors) return body;
  const first = body?.errors?.[0];
  throw new RequestError(
    first?.message ?? body?.message ?? `The server answered with status ${response.status}.`,
    first?.extensions?.remedy ?? first?.remedy ?? body?.remedy,
    response.status,
  );
}

export async function post<Body>(path: string, form: object): Promise<Body> {
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(form),
  }).catch(() => Promise.reject(unreachable()));
  return readAnswer<Body>(response);
}

export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  return (await post<{ data: Result }>('/graphql', { query: operation.toString(), variables })).data;
}
