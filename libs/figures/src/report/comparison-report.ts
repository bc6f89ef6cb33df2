import type { ComparisonPanel, ComparisonResult } from '@likeness/analyses/comparison';
import { count, decimal, interval, pValue, signed } from '../numbers';
import { comparisonFigure, effectFigure, panelsOf } from '../plots';
import type { Report, ReportSection, ReportTable } from './report';

function peopleTable(panels: ComparisonPanel[]): ReportTable {
  return {
    caption: 'People',
    columns: [
      'Trials',
      'Pairs',
      'Participants',
      'Mean AUC',
      '95% interval',
      'Pooled AUC',
      'Crowd AUC',
      'Mean d′',
    ],
    rows: panels.map(({ group, pairs, humans }) => [
      group ?? 'All',
      count(pairs),
      count(humans.participants),
      decimal(humans.meanAuc),
      interval(humans.meanAucInterval),
      decimal(humans.pooledAuc),
      decimal(humans.crowdAuc),
      decimal(humans.meanDPrime, 2),
    ]),
  };
}

function verdictTable({ group, algorithms }: ComparisonPanel): ReportTable {
  return {
    caption: `Algorithms against people: ${group ?? 'all trials'}`,
    columns: ['Algorithm', 'AUC', 'On people’s scale', 'Difference', '95% interval', 'p (Holm)', 'Verdict'],
    rows: algorithms.map((algorithm) => [
      algorithm.name,
      decimal(algorithm.auc),
      decimal(algorithm.meanAucOnScale),
      signed(algorithm.difference),
      interval(algorithm.interval, signed),
      pValue(algorithm.p),
      algorithm.verdict ?? 'none',
    ]),
  };
}

export function comparisonReport({ conditions, notes, methods }: ComparisonResult): Report {
  const results = conditions.map((each, index): ReportSection => {
    const { condition, overall, groups, untypicalPairs } = each;
    const panels = [overall, ...groups];
    const remarks = panels.flatMap(({ algorithms }) =>
      algorithms.flatMap(({ name, note }) => (note ? `${name}: ${note}` : [])),
    );
    return {
      heading: condition ?? 'Results',
      paragraphs: [
        ...(index > 0 ? [overall.headline] : []),
        ...(untypicalPairs ? [untypicalPairs] : []),
        ...new Set(remarks),
      ],
      figures: [comparisonFigure(panelsOf(each)), effectFigure(panels)],
      tables: [peopleTable(panels), ...panels.map(verdictTable)],
    };
  });
  const [{ condition, overall }] = conditions;
  return {
    title: 'People and algorithms on the same pairs',
    headline: condition ? `${condition}: ${overall.headline}` : overall.headline,
    sections: [...results, ...(notes.length > 0 ? [{ heading: 'Notes', paragraphs: notes }] : [])],
    methods,
  };
}
