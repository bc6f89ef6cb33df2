'use client';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { IfMay, Page, useUrlState } from '../blocks';
import { DesignForm } from './design-form';

const DesignToEdit = graphql(`
  query DesignToEdit($project: String!, $id: ID!) {
    project(slug: $project) {
      experiment(id: $id) {
        name
        task
        pairSetId
        design {
          settings {
            ...DesignSettings
          }
        }
      }
    }
  }
`);

function FromExperiment({ id, isCopy }: { id: string; isCopy: boolean }): ReactNode {
  const { name, task, pairSetId, design } = useProjectData(DesignToEdit, { id }).experiment;
  const draft = { task, pairSet: task === 'PAIR_MATCHING' ? pairSetId : null, settings: design?.settings };
  return <DesignForm draft={isCopy ? { ...draft, name: `${name} (copy)` } : { ...draft, name, id }} />;
}

export function DesignPage(): ReactNode {
  const [[id], [copy], [pairSet]] = [useUrlState('id'), useUrlState('copy'), useUrlState('pairSet')];
  const source = id ?? copy;
  return (
    <Page
      title={id ? 'Edit the design' : 'New experiment'}
      description="Participants take it in their browser, from a link. The design can be changed until someone has begun."
    >
      <IfMay to="edit" otherwise="explain">
        {source ? (
          <FromExperiment id={source} isCopy={!id} />
        ) : (
          <DesignForm draft={{ name: '', task: 'PAIR_MATCHING', pairSet }} />
        )}
      </IfMay>
    </Page>
  );
}
