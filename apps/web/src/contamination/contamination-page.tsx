'use client';
import { Button, Modal } from '@mantine/core';
import { IconDropletHalf2, IconPlus } from '@tabler/icons-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import { confirm, EmptyState, IfMay, inNameOrder, Page, Section, useHref } from '../blocks';
import type { TestOutcomesFragment } from '../generated/graphql';
import { Outcomes } from './outcomes';
import { RunMenu } from './run-menu';
import { SuiteForm, type Suite } from './suite-form';

const ContaminationTests = graphql(`
  query ContaminationTests($project: String!) {
    project(slug: $project) {
      contaminationSuites(first: 1000) {
        nodes {
          id
          name
          notes
        }
      }
      contaminationTests(first: 1000) {
        nodes {
          ...TestOutcomes
          suite {
            id
          }
        }
      }
    }
  }
`);

const RunSuite = graphql(`
  mutation RunContaminationSuite($project: String!, $id: ID!, $matcher: Matcher) {
    contaminationSuiteRun(project: $project, id: $id, matcher: $matcher) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteSuite = graphql(`
  mutation DeleteContaminationSuite($project: String!, $id: ID!) {
    contaminationSuiteDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

export function ContaminationPage(): ReactNode {
  const project = useProjectData(ContaminationTests);
  const [suites, tests] = [inNameOrder(project.contaminationSuites.nodes), project.contaminationTests.nodes];
  const [edited, setEdited] = useState<{ suite?: Suite } | null>(null);
  const loose = tests.filter(({ suite }) => !suite);
  const newTest = (
    <IfMay to="edit">
      <Button
        component={Link}
        href={useHref()('/contamination/test')}
        prefetch={false}
        leftSection={<IconPlus size={16} />}
      >
        New test
      </Button>
    </IfMay>
  );
  return (
    <Page
      title="Contamination tests"
      description="How many photos of the wrong person can an average hold before it stops being recognised?"
      actions={
        <>
          <IfMay to="edit">
            <Button variant="default" onClick={() => setEdited({})}>
              New suite
            </Button>
          </IfMay>
          {tests.length + suites.length > 0 && newTest}
        </>
      }
    >
      {tests.length + suites.length === 0 && (
        <EmptyState title="No tests yet" icon={IconDropletHalf2} action={newTest}>
          Choose base people, and intruders by hand or by rule. A test needs at least two people with several
          photos each.
        </EmptyState>
      )}
      {suites.map((suite) => (
        <SuiteSection
          key={suite.id}
          suite={suite}
          tests={tests.filter((test) => test.suite?.id === suite.id)}
          onEdit={() => setEdited({ suite })}
        />
      ))}
      {loose.length > 0 && (
        <Section title="Tests in no suite">
          <Outcomes title="Tests in no suite" tests={loose} />
        </Section>
      )}
      <Modal
        opened={edited !== null}
        onClose={() => setEdited(null)}
        title={edited?.suite ? 'Edit suite' : 'New suite'}
        closeButtonProps={{ 'aria-label': 'Close' }}
      >
        {edited && <SuiteForm suite={edited.suite} onSaved={() => setEdited(null)} />}
      </Modal>
    </Page>
  );
}

interface SuiteSectionProps {
  suite: Suite;
  tests: TestOutcomesFragment[];
  onEdit(): void;
}

function SuiteSection({ suite: { id, name, notes }, tests, onEdit }: SuiteSectionProps): ReactNode {
  const run = useAction(RunSuite);
  const remove = useAction(DeleteSuite);
  async function confirmDeletion(): Promise<void> {
    if (await confirm({ title: `Delete “${name}”?`, message: 'Its tests are kept.', action: 'Delete suite' }))
      await remove.run({ id });
  }
  return (
    <Section
      title={name}
      description={notes}
      actions={
        <IfMay to="edit">
          <Button variant="subtle" color="red" onClick={confirmDeletion}>
            Delete
          </Button>
          <Button variant="subtle" onClick={onEdit}>
            Edit
          </Button>
          <Button
            variant="subtle"
            component={Link}
            href={useHref()('/contamination/test', { suite: id })}
            prefetch={false}
          >
            Add a test
          </Button>
          {tests.length > 0 && (
            <RunMenu label="Run suite" pending={run.pending} onRun={(matcher) => run.run({ id, matcher })} />
          )}
        </IfMay>
      }
    >
      <Outcomes title={name} tests={tests} />
    </Section>
  );
}
