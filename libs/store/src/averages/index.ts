export { queueAverages } from './queue-averages';
export { membersOf, standingsOf, type Standing } from './standing';
