'use client';

import { counted, dateTime } from '@likeness/figures/numbers';
import { Select } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Controls, Page, Problems, useHref, useUrlState } from '../blocks';
import { Warnings } from '../upload/warnings';
import { AlgorithmActions } from './algorithm-actions';
import { AlgorithmResults } from './algorithm-results';
import { NoScores } from './no-scores';

const ScoreSets = graphql(`
  query AlgorithmScoreSets($project: String!) {
    project(slug: $project) {
      scoreSets(first: 1000) {
        nodes {
          layout
          size
          createdAt
          warnings
          ...EditedScoreSet
        }
      }
    }
  }
`);

export function AlgorithmPage(): ReactNode {
  const sets = useProjectData(ScoreSets).scoreSets.nodes;
  // A new name can reorder the list, and the page must stay on the algorithm that was renamed.
  const [first] = useState(sets.at(0)?.id);
  const id = useUrlState('id')[0] ?? first;
  const [router, href] = [useRouter(), useHref()];
  const set = id ? sets.find((each) => each.id === id || each.algorithm.id === id) : sets[0];
  // A filter or a threshold means nothing to other scores, so the address starts afresh.
  const choice = (
    <Select
      label="Algorithm"
      searchable
      allowDeselect={false}
      w={240}
      data={sets.map((each) => ({ value: each.id, label: each.label }))}
      value={set?.id ?? null}
      onChange={(next) => next && router.push(href('/algorithm', { id: next }))}
    />
  );
  if (!set) {
    return (
      <Page title="Algorithms">
        {sets.length === 0 ? (
          <NoScores>
            Upload an algorithm’s scores to see its ROC, its score distributions and its errors.
          </NoScores>
        ) : (
          <>
            <Problems
              problems={[
                { message: 'These scores are no longer here.', remedy: 'Choose another algorithm.' },
              ]}
            />
            <Controls>{choice}</Controls>
          </>
        )}
      </Page>
    );
  }
  const source = `${set.layout === 'MATRIX' ? 'A matrix' : 'A list'} of ${counted(set.size, 'score')} from ${set.name}, added ${dateTime(set.createdAt)}.`;
  return (
    <Page
      title={set.label}
      description={`${source} ${set.algorithm.description}`}
      actions={<AlgorithmActions key={set.id} set={set} />}
    >
      <Warnings warnings={set.warnings} />
      <AlgorithmResults key={set.id} id={set.id} name={set.label} choice={choice} />
    </Page>
  );
}
