import { significant } from '@likeness/figures/numbers';
import { Button, Group, TextInput } from '@mantine/core';
import { Suspense, useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, Loading, RunState, Section } from '../blocks';
import type { PairNameInput } from '../generated/graphql';

const Scores = graphql(`
  query PairLookUp($project: String!, $pair: PairNameInput!) {
    project(slug: $project) {
      pairScores(pairs: [$pair]) {
        run {
          ...RunState
        }
        result {
          scoreSets {
            label
            scores
            found
            problem
          }
        }
      }
    }
  }
`);

export function PairLookUp(): ReactNode {
  const [[first, second], setTyped] = useState(['', '']);
  const [pair, setPair] = useState<PairNameInput | null>(null);
  const typed = second.trim() ? { probe: first.trim(), target: second.trim() } : { pair: first.trim() };
  return (
    <Section
      title="Look up a pair"
      description="Every algorithm’s score for one pair: give its name, or those of its two photos."
    >
      <Group
        component="form"
        align="flex-end"
        onSubmit={(event) => {
          event.preventDefault();
          setPair(typed);
        }}
      >
        <TextInput
          label="Pair, or first photo"
          value={first}
          onChange={({ target }) => setTyped([target.value, second])}
        />
        <TextInput
          label="Second photo"
          value={second}
          onChange={({ target }) => setTyped([first, target.value])}
        />
        <Button type="submit" variant="default" disabled={!first.trim()}>
          Look up
        </Button>
      </Group>
      <Suspense fallback={<Loading />}>{pair && <FoundScores pair={pair} />}</Suspense>
    </Section>
  );
}

function FoundScores({ pair }: { pair: PairNameInput }): ReactNode {
  const { run, result } = useProjectData(Scores, { pair }).pairScores;
  if (!result) return <RunState run={run} />;
  return (
    <DataTable
      title="Scores of the pair"
      rows={result.scoreSets}
      columns={[
        { header: 'Algorithm', value: ({ label }) => label },
        {
          header: 'Score',
          value: ({ scores, found, problem }) => problem ?? scores[0] ?? (found[0] ? 'failed' : 'missing'),
          format: (score) => significant(score, 6),
        },
      ]}
    />
  );
}
