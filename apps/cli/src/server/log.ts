import { destination, pino, type Logger } from 'pino';

/** JSON lines on standard error. A terminal gets only warnings and errors. */
export function createLog(): Logger {
  const level = process.env.LIKENESS_LOG_LEVEL ?? (process.stderr.isTTY ? 'warn' : 'info');
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, destination(2));
}
