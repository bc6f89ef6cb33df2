import { knownOwnerToken } from '../server/owner-token';
import { ApiClient, ApiError } from './api-client';

export const DEFAULT_PORT = 4400;

/** The server at LIKENESS_URL, or else the one on this machine. */
export function connectToServer(dataFolder: string): ApiClient {
  const url = process.env.LIKENESS_URL;
  // This machine's own token is never sent to a server that the user has named.
  const token = url ? process.env.LIKENESS_TOKEN : knownOwnerToken(dataFolder);
  if (!token) {
    throw new ApiError(
      'There is no token to sign in with.',
      url
        ? 'Set LIKENESS_TOKEN.'
        : `Start \`likeness serve\` first. If its data folder is not ${dataFolder}, name it with --data. For a server elsewhere, set LIKENESS_URL and LIKENESS_TOKEN.`,
    );
  }
  return new ApiClient(url || `http://127.0.0.1:${DEFAULT_PORT}`, token);
}
