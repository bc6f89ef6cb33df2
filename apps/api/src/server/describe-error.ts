import { randomUUID } from 'node:crypto';
import { problemOf, type Problem } from '@likeness/store/errors';
import type { Logger } from 'pino';
import { Refusal } from './refusal';

const connectionFailure = /connect E[A-Z]+|reach database server|Connection terminated|database system is /;

/** What a client is told. A fault of ours goes to the log, and the client gets only a reference to it. */
export function describeError(error: unknown, log: Logger): Problem & { status: number } {
  const problem = problemOf(error);
  if (problem) return { ...problem, status: (error instanceof Refusal && error.details.status) || 400 };
  // Express and its body parser mark the errors that are the client's.
  const { status, message } = error as { status?: number; message: string };
  if (status === 404) return { status, message: 'There is nothing at this address.', remedy: 'Check it.' };
  if (status && status < 500) return { status, message, remedy: 'Correct the request and send it again.' };
  const reference = randomUUID();
  log.error({ err: error, reference }, 'request failed unexpectedly');
  if (connectionFailure.test(message)) {
    return {
      status: 503,
      message: 'The server cannot reach its database or its file store.',
      remedy: 'Try again in a moment. If it lasts, check that they are running.',
    };
  }
  return {
    status: 500,
    message: 'Something went wrong in the server.',
    remedy: `Try again. The server's log has the details, under ${reference}.`,
  };
}
