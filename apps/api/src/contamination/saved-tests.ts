import type { ContaminationParameters } from '@likeness/analyses/contamination';
import type { MatcherKind } from '@likeness/faces/matchers';
import type { ContaminationSuite, ContaminationTest } from '@likeness/store/database';
import { contaminationRun, type OnPhotos } from '@likeness/store/run-kinds';
import { requestRun } from '@likeness/store/runs';
import { parseOnPhotos } from '../matchers/parameters';
import type { Context } from '../server/context';
import { found } from '../server/refusal';
import type { ContaminationParameters as Input } from './test';

export type TestParameters = OnPhotos<ContaminationParameters>;

export async function findTest({ db }: Context, projectId: string, id: string): Promise<ContaminationTest> {
  return found(await db.contaminationTest.findUnique({ where: { id, projectId } }), 'contamination test');
}

export async function findSuite({ db }: Context, projectId: string, id: string): Promise<ContaminationSuite> {
  return found(await db.contaminationSuite.findUnique({ where: { id, projectId } }), 'suite');
}

export async function parseTest(input: Input): Promise<TestParameters> {
  return parseOnPhotos((await import('@likeness/analyses/contamination')).contaminationParameters, input);
}

/** All are checked before any is run. */
export async function runTests(
  { store, db }: Context,
  tests: ContaminationTest[],
  otherMatcher: MatcherKind | null,
): Promise<void> {
  const asked = await Promise.all(
    tests.map(({ parameters }) =>
      parseTest({ ...(parameters as Input), ...(otherMatcher && { matcher: otherMatcher }) }),
    ),
  );
  for (const [i, { id: testId, projectId }] of tests.entries()) {
    const { id: runId } = await requestRun(store, projectId, contaminationRun, asked[i], { again: true });
    const key = { testId, matcher: asked[i].matcher };
    await db.contaminationRun.upsert({
      where: { testId_matcher: key },
      create: { ...key, runId },
      update: { runId },
    });
  }
}
