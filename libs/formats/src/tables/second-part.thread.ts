import { parentPort, workerData } from 'node:worker_threads';
import { storedChunks } from './bytes';
import { scanColumns } from './scan-columns';
import type { SecondPart } from './scan-in-two';

const { table, request, start } = workerData as SecondPart;
const scanned = await scanColumns({ ...table, chunks: () => storedChunks(table.file, start) }, request);
const columns = [...scanned.numbers, ...scanned.labels.map(({ codes }) => codes)];
parentPort?.postMessage(
  scanned,
  columns.map(({ buffer }) => buffer as ArrayBuffer),
);
