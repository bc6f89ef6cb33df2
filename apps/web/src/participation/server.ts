import { readAnswer, RequestError } from '../api/request';

export interface Question {
  prompt: string;
  kind: 'CHOICE' | 'NUMBER' | 'TEXT';
  options: string[];
  required: boolean;
}

/** What anyone with the link is told. */
export interface Welcome {
  task: 'PAIR_MATCHING' | 'NAME_VERIFICATION';
  revision: number;
  mayBegin: boolean;
  consent: string;
  instructions: string;
  questions: Question[];
  names: string[];
  scale: string[];
  exposureMs?: number;
  fixationMs: number;
  cueMs: number;
  width: number;
  height: number;
  idParameter?: string;
}

export interface Step {
  /** Negative in practice. */
  step: number;
  name?: string;
}

export interface Completion {
  code: string | null;
  redirect: string | null;
}

export interface Sitting {
  practice: Step[];
  remaining: Step[];
  total: number;
  completion: Completion | null;
}

export interface Answer {
  step: number;
  rating: number;
  rtMs: number;
  exposureMs: number;
  interrupted: boolean;
}

const PATIENCE_MS = 30_000;
const RETRY_MS = 2000;

/** Asks until the server grants or refuses, however long it or the network is away. `onWait` is told of each failure. */
async function insist<Body>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<Body>,
  onWait?: () => void,
): Promise<Body> {
  for (;;) {
    try {
      const response = await fetch(`/api/${path}`, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
      return await (response.ok ? read(response) : readAnswer<never>(response));
    } catch (error) {
      // Only our own refusals have a remedy: a proxy's error page does not.
      if (error instanceof RequestError && error.remedy && Number(error.status) < 500) throw error;
    }
    onWait?.();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

export function ask<Body>(path: string, body?: object, onWait?: () => void): Promise<Body> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  return insist(path, body ? post : {}, (response) => response.json(), onWait);
}

/** Null where the photo has been erased since the participant began. */
export function fetchImage(key: string, step: number, side: string): Promise<Blob | null> {
  return insist(`sittings/${key}/steps/${step}/${side}`, {}, (response) => response.blob()).catch(
    (error: RequestError) => (error.status === 404 ? null : Promise.reject(error)),
  );
}
