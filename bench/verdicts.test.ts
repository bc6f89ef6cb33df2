import { mean } from 'd3-array';
import { expect, it } from 'vitest';
import { designs, verdictRates } from './verdicts-simulation';

it('seldom gives a verdict to an algorithm only as good as people', () => {
  const rates = designs.map((design) => verdictRates({ ...design, advantage: 0 }, 50));
  expect(mean(rates, ({ better, worse }) => better + worse)).toBeLessThanOrEqual(0.07);
});

it('usually finds an algorithm whose d′ is higher by 1', () => {
  expect(verdictRates({ points: 5, sharedPeople: true, advantage: 1 }, 30).better).toBeGreaterThan(0.6);
});
