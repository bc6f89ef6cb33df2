'use client';
import { count } from '@likeness/figures/numbers';
import { MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { DataTable, inNameOrder, Page, ProjectLink, Section, useUrlState } from '../blocks';
import { NewExperimentButton } from '../design/new-experiment-button';
import { OpenExperiments } from '../design/open-experiments';
import { NoTrials, UploadTrialsButton } from '../trials/no-trials';
import { AcrossExperiments } from './sensitivity';
import { describeScale, taskNames } from './wording';

const Experiments = graphql(`
  query Experiments($project: String!) {
    project(slug: $project) {
      experiments(first: 1000) {
        nodes {
          id
          name
          task
          sureSame
          sureDifferent
          chosenBy
          progress {
            participants
            excluded
            trials
            pairs
          }
        }
      }
    }
  }
`);

// Past this, analysing every experiment at once is slow enough that it should be asked for.
const MOST_TRIALS_UNASKED = 200_000;

export function ExperimentsPage(): ReactNode {
  const experiments = inNameOrder(useProjectData(Experiments).experiments.nodes);
  const [named, setNamed] = useUrlState('experiments');
  const matching = experiments.filter(
    ({ task, progress }) => task === 'PAIR_MATCHING' && progress.trials > 0,
  );
  const alike = matching.filter((each) => describeScale(each) === describeScale(matching[0]));
  const isSmall = alike.reduce((sum, { progress }) => sum + progress.trials, 0) <= MOST_TRIALS_UNASKED;
  const compared = (
    named === null ? (isSmall ? alike : []) : matching.filter(({ id }) => named.split(',').includes(id))
  ).map(({ id }) => id);
  return (
    <Page
      title="Experiments"
      description="Each holds people’s judgements of one set of pairs, on one scale."
      actions={
        <>
          <UploadTrialsButton variant="default" />
          <NewExperimentButton />
        </>
      }
    >
      <OpenExperiments />
      {experiments.length === 0 ? (
        <NoTrials />
      ) : (
        <DataTable
          title="Experiments"
          rows={experiments}
          columns={[
            {
              header: 'Name',
              value: ({ name }) => name,
              render: ({ id, name }) => (
                <ProjectLink to="/experiments/experiment" with={{ id }}>
                  {name}
                </ProjectLink>
              ),
            },
            { header: 'Task', value: ({ task }) => taskNames[task] },
            { header: 'Scale', value: describeScale },
            { header: 'Participants', value: ({ progress }) => progress.participants, format: count },
            { header: 'Excluded', value: ({ progress }) => progress.excluded, format: count },
            { header: 'Pairs', value: ({ progress }) => progress.pairs, format: count },
            { header: 'Trials', value: ({ progress }) => progress.trials, format: count },
            { header: 'Pairs chosen by', value: ({ chosenBy }) => chosenBy },
          ]}
        />
      )}
      {matching.length > 1 && (
        <Section
          title="Across experiments and exposure times"
          actions={
            <MultiSelect
              aria-label="Experiments to compare"
              miw={240}
              maw={520}
              placeholder={compared.length > 1 ? undefined : 'Choose two or more'}
              data={matching.map(({ id, name }) => ({ value: id, label: name }))}
              value={compared}
              onChange={(ids) => setNamed(ids.join(','))}
            />
          }
        >
          {compared.length > 1 && <AcrossExperiments experiments={compared} />}
        </Section>
      )}
    </Page>
  );
}
