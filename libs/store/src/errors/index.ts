/** The store cannot do what was asked. Any error with a `remedy` is shown to the user, without a stack. */
export class StoreError extends Error {
  constructor(
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

export interface Problem {
  message: string;
  remedy: string;
}

/** What the user can do about an error, or null where it is a fault of ours. */
export function problemOf(error: unknown): Problem | null {
  const { message, remedy, code } = error as Partial<Problem> & { code?: string };
  if (message !== undefined && remedy !== undefined) return { message, remedy };
  const postgresDiskFull = '53100';
  if (code === 'ENOSPC' || code === postgresDiskFull || message?.includes('No space left on device')) {
    return { message: "The server's disk is full.", remedy: 'Free some space on it and try again.' };
  }
  if (message && /index row (size|requires)/.test(message)) {
    return { message: 'A name is too long to be stored.', remedy: 'Keep names under 500 characters.' };
  }
  return null;
}
