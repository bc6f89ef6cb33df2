import { parentPort } from 'node:worker_threads';
import { pcaOfGram } from './gram-pca';

parentPort?.on('message', (task: Parameters<typeof pcaOfGram>) =>
  parentPort?.postMessage(pcaOfGram(...task)),
);
