import type { ComparisonPanel, ComparisonResult } from '@likeness/analyses/comparison';
import type { PeopleGroup, PeopleResult } from '@likeness/analyses/people';

/** Curves would bury the figures, and `--plot FILE.csv` writes them. */
function panelJson({ humans, algorithms, ...panel }: ComparisonPanel, { participants }: PeopleGroup): object {
  const { meanCurve, meanBand, pooledCurve, crowdCurve, ...figures } = humans;
  return {
    ...panel,
    humans: figures,
    algorithms: algorithms.map(({ curve, band, ...algorithm }) => algorithm),
    participants: participants.map(({ curve, ...participant }) => participant),
  };
}

/** The condition with the most participants is at the top level, and the others have the same shape. */
export function comparisonJson(
  { conditions, ...comparison }: ComparisonResult,
  people: PeopleResult,
): object {
  const [main, ...otherConditions] = conditions.map(
    ({ condition, overall, groups, untypicalPairs }, index) => ({
      condition,
      untypicalPairs,
      ...panelJson(overall, people.conditions[index].overall),
      groups: groups.map((group, place) => panelJson(group, people.conditions[index].groups[place])),
    }),
  );
  return { ...main, otherConditions, ...comparison };
}
