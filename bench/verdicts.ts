import type { BenchCase } from './harness';
import { designs, verdictRates } from './verdicts-simulation';

const RUNS = 1000;
const MOST_FALSE_VERDICTS = 0.07;

export const cases: BenchCase[] = [
  {
    name: 'verdicts',
    about: `how often an algorithm only as good as people gets a verdict, in ${RUNS} simulated studies of each design`,
    run() {
      const rows = designs.map((design) => ({
        ...design,
        ...verdictRates({ ...design, advantage: 0 }, RUNS),
      }));
      console.table(rows);
      if (rows.some(({ better, worse }) => better + worse > MOST_FALSE_VERDICTS)) {
        throw new Error(`False verdicts exceed ${MOST_FALSE_VERDICTS}.`);
      }
    },
  },
];
