import { Worker } from 'node:worker_threads';
import { type GramPca, pcaOfGram } from './gram-pca';

/** A smaller one takes less time than sending it would. */
const LEAST_SAMPLES = 150;
/** Beyond this many the thread is behind, and the caller would only wait. */
const MOST_WAITING = 5;

/** In the order sent, which is that of the replies. */
const waiting: PromiseWithResolvers<GramPca>[] = [];
let thread: Worker | undefined;

/** Not a Piscina pool, which is slower to start and detaches buffers. See "Speed" in docs/architecture.md. */
function startThread(): Worker {
  const worker = new Worker(new URL(import.meta.resolve('#dist/threads/gram-pca.js')), { execArgv: [] });
  worker.on('message', (pca: GramPca) => {
    waiting.shift()?.resolve(pca);
    if (waiting.length === 0) worker.unref();
  });
  return worker.on('error', (error) => {
    thread = undefined;
    for (const { reject } of waiting.splice(0)) reject(error);
  });
}

/** As `pcaOfGram`, leaving this thread free meanwhile. */
export async function pcaInBackground(gram: Float64Array[], count: number): Promise<GramPca> {
  if (gram.length < LEAST_SAMPLES || waiting.length >= MOST_WAITING) return pcaOfGram(gram, count);
  const reply = Promise.withResolvers<GramPca>();
  thread ??= startThread();
  thread.postMessage([gram, count]);
  thread.ref();
  waiting.push(reply);
  return reply.promise;
}
