'use client';
import { contaminationFigure } from '@likeness/figures/plots';
import { Button } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { graphql, useAction, useProjectData } from '../api';
import {
  confirm,
  Figure,
  IfMay,
  Page,
  ProjectLink,
  ReportButton,
  RunState,
  Section,
  useHref,
  useUrlState,
} from '../blocks';
import type { Matcher } from '../generated/graphql';
import { matcherOptions } from '../matchers/matchers';
import { LeftOut } from '../studies/left-out';
import { Outcomes } from './outcomes';
import { ResultTables } from './result-tables';
import { RunMenu } from './run-menu';
import { TestEditor } from './test-editor';

const TestDefaults = graphql(`
  query ContaminationDefaults($project: String!) {
    project(slug: $project) {
      contaminationDefaults {
        ...TestParameters
      }
    }
  }
`);

const OneTest = graphql(`
  query OneContaminationTest($project: String!, $id: ID!, $matcher: Matcher) {
    project(slug: $project) {
      contaminationTest(id: $id) {
        ...TestOutcomes
        notes
        missing
        suite {
          id
        }
        parameters {
          ...TestParameters
        }
        analysis(matcher: $matcher) {
          run {
            ...RunState
          }
          result {
            ...TestResult
          }
        }
      }
    }
  }
`);

const RunTest = graphql(`
  mutation RunContaminationTest($project: String!, $id: ID!, $matcher: Matcher) {
    contaminationTestRun(project: $project, id: $id, matcher: $matcher) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const CopyTest = graphql(`
  mutation CopyContaminationTest($project: String!, $id: ID!) {
    contaminationTestCopy(project: $project, id: $id) {
      contaminationTest {
        id
      }
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const DeleteTest = graphql(`
  mutation DeleteContaminationTest($project: String!, $id: ID!) {
    contaminationTestDelete(project: $project, id: $id) {
      errors {
        field
        message
        remedy
      }
    }
  }
`);

const allTests = (
  <ProjectLink to="/contamination" underline="always">
    All tests
  </ProjectLink>
);

export function TestPage(): ReactNode {
  const [id] = useUrlState('id');
  return id ? <SavedTest key={id} id={id} /> : <NewTest />;
}

function useOpenTest(): (id: string) => void {
  const router = useRouter();
  const href = useHref();
  return (id) => {
    router.push(href('/contamination/test', { id }));
    // The path stays the same, so the router would leave the progress and the result out of view.
    scrollTo({ top: 0 });
  };
}

function NewTest(): ReactNode {
  const parameters = useProjectData(TestDefaults).contaminationDefaults;
  const [suite] = useUrlState('suite');
  const start = useAction(RunTest);
  const openTest = useOpenTest();
  return (
    <Page
      title="New contamination test"
      description={
        <>
          Photos in each base person's average are replaced, level by level, with photos of others. {allTests}
        </>
      }
    >
      <IfMay to="edit" otherwise="explain">
        <TestEditor
          test={{ name: '', notes: '', suite: suite ? { id: suite } : null, parameters, missing: [] }}
          onSaved={async (id, { run }) => {
            if (run) await start.run({ id });
            openTest(id);
          }}
        />
      </IfMay>
    </Page>
  );
}

function SavedTest({ id }: { id: string }): ReactNode {
  const [named, showMatcher] = useUrlState('matcher');
  const matcher = matcherOptions.find(({ value }) => value === named)?.value ?? null;
  const test = useProjectData(OneTest, { id, matcher }).contaminationTest;
  const { run, result } = test.analysis ?? {};
  const start = useAction(RunTest);
  const copy = useAction(CopyTest, { done: 'Copied. This is the copy.' });
  const remove = useAction(DeleteTest, { leaveTo: useHref()('/contamination') });
  const openTest = useOpenTest();

  async function runWith(other: Matcher | null): Promise<void> {
    if (!(await start.run({ id, matcher: other }))) return;
    showMatcher(other);
    scrollTo({ top: 0 });
  }

  async function makeCopy(): Promise<void> {
    const made = (await copy.run({ id }))?.contaminationTest;
    if (made) openTest(made.id);
  }

  async function confirmDeletion(): Promise<void> {
    const message = 'Its design and notes go for good. The photos stay.';
    if (await confirm({ title: `Delete “${test.name}”?`, message, action: 'Delete test' }))
      await remove.run({ id });
  }

  return (
    <Page
      title={test.name}
      description={
        <>
          {test.notes} {allTests}
        </>
      }
      answer={result?.headline}
      actions={
        <>
          <IfMay to="edit">
            <Button variant="subtle" color="red" onClick={confirmDeletion}>
              Delete
            </Button>
            <Button variant="subtle" loading={copy.pending} onClick={makeCopy}>
              Copy
            </Button>
          </IfMay>
          <ReportButton run={run} />
          <IfMay to="edit">
            <RunMenu label="Run" pending={start.pending} onRun={runWith} />
          </IfMay>
        </>
      }
    >
      <RunState run={run} onRerun={() => runWith(matcher)} />
      {result && <LeftOut {...result} />}
      {result && <Figure figure={contaminationFigure(result)} />}
      {test.outcomes.length > (run ? 1 : 0) && (
        <Section title="With each matcher">
          <Outcomes title="With each matcher" tests={[test]} />
        </Section>
      )}
      <IfMay to="edit" otherwise="disable">
        <TestEditor
          test={test}
          examples={run?.outOfDate ? undefined : result?.byPerson}
          onSaved={async (_, saved) => (saved.run ? runWith(null) : undefined)}
        />
      </IfMay>
      {result && <ResultTables result={result} />}
    </Page>
  );
}
