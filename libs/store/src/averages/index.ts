export { queueAverages } from './queue-averages';
