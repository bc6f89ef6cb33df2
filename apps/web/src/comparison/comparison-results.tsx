import { decimal, interval, pValue, signed } from '@likeness/figures/numbers';
import { comparisonFigure, effectFigure, type HumanSummary } from '@likeness/figures/plots';
import { Badge, Checkbox, Group, List, Paper, SimpleGrid, Switch, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { graphql } from '../api';
import { DataTable, Figure, Section, useUrlFlag, useUrlState } from '../blocks';
import type { ComparisonPanelFragment as Panel } from '../generated/graphql';

graphql(`
  fragment ComparisonPanel on ComparisonPanel {
    group
    pairs
    headline
    humans {
      ...Humans
    }
    algorithms {
      name
      auc
      meanAuc
      meanAucOnScale
      difference
      interval
      p
      verdict
      note
      sentence
      curve {
        far
        verificationRate
      }
      band {
        far
        low
        high
      }
    }
  }
`);

const summaries: HumanSummary[] = ['mean', 'pooled', 'crowd'];
const verdictColours = { BETTER: 'teal', WORSE: 'red', UNDECIDED: 'gray' };

export function Curves({ panels }: { panels: Panel[] }): ReactNode {
  const [shown, setShown] = useUrlState('people', 'mean');
  const [noBands, setNoBands] = useUrlFlag('nobands');
  const [log, setLog] = useUrlFlag('log');
  const figure = useMemo(
    () =>
      comparisonFigure(panels, {
        summaries: summaries.filter((each) => shown.includes(each)),
        bands: !noBands,
        axis: log ? 'log' : 'linear',
      }),
    [panels, shown, noBands, log],
  );
  return (
    <Figure figure={figure}>
      <Group gap="xl">
        <Checkbox.Group
          aria-label="Summaries of people"
          value={shown.split(',')}
          onChange={(values) => setShown(values.join(',') || null)}
        >
          <Group>
            {summaries.map((each) => (
              <Checkbox key={each} value={each} label={`People (${each})`} />
            ))}
          </Group>
        </Checkbox.Group>
        <Switch label="Bands" checked={!noBands} onChange={({ target }) => setNoBands(!target.checked)} />
        <Switch label="Log axis" checked={log} onChange={({ target }) => setLog(target.checked)} />
      </Group>
    </Figure>
  );
}

function panelName({ group }: Panel): string {
  return group ?? 'All trials';
}

export function Effects({
  overall,
  groups,
  by,
}: {
  overall: Panel;
  groups: Panel[];
  by?: string | null;
}): ReactNode {
  const panels = useMemo(() => [overall, ...groups], [overall, groups]);
  const figure = useMemo(() => effectFigure(panels), [panels]);
  const rows = panels.flatMap((panel) => panel.algorithms.map((algorithm) => ({ ...algorithm, panel })));
  return (
    <Section
      title="How large is the difference?"
      description="A few rating buttons lose area under the curve that a continuous score keeps, so an algorithm only as good as people would often seem better. Before the test, its scores on each participant’s pairs are therefore ranked and handed that participant’s own ratings. The difference is its AUC on that one scale, minus theirs."
    >
      <Figure figure={figure} />
      <DataTable
        title="Algorithms against people"
        rows={rows}
        pageSize={30}
        columns={[
          ...(groups.length > 0
            ? [{ header: by ?? 'Trials', value: ({ panel }: (typeof rows)[number]) => panelName(panel) }]
            : []),
          { header: 'Algorithm', value: ({ name }) => name },
          { header: 'AUC', value: ({ auc }) => auc, format: decimal },
          { header: 'On each person’s pairs', value: ({ meanAuc }) => meanAuc, format: decimal },
          { header: 'On their scale', value: ({ meanAucOnScale }) => meanAucOnScale, format: decimal },
          { header: 'People (mean)', value: ({ panel }) => panel.humans.meanAuc, format: decimal },
          { header: 'Difference', value: ({ difference }) => difference, format: signed },
          { header: '95% interval', value: (row) => interval(row.interval, signed) },
          { header: 'p (Holm)', value: ({ p }) => p, format: pValue },
          {
            header: 'Verdict',
            value: ({ verdict }) => verdict?.toLowerCase() ?? 'none',
            render: ({ verdict }) =>
              verdict ? (
                <Badge color={verdictColours[verdict]} variant="light" miw="max-content">
                  {verdict.toLowerCase()}
                </Badge>
              ) : (
                'None'
              ),
          },
        ]}
      />
    </Section>
  );
}

export function InWords({ overall, groups }: { overall: Panel; groups: Panel[] }): ReactNode {
  return (
    <Section title="In words">
      <Paper withBorder p="md">
        <List size="sm" spacing={6}>
          {overall.algorithms.map(({ name, sentence }) => (
            <List.Item key={name}>{sentence}</List.Item>
          ))}
        </List>
      </Paper>
      {groups.length > 0 && (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          {groups.map(({ group, headline }) => (
            <Paper key={group} withBorder p="md" fz="sm">
              <Text span inherit fw={600}>
                {group}:
              </Text>{' '}
              {headline}
            </Paper>
          ))}
        </SimpleGrid>
      )}
    </Section>
  );
}
