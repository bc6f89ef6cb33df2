import { workerData } from 'node:worker_threads';
import { helpToFill } from './covariance-table';

helpToFill(workerData);
