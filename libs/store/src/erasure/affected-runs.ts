import type { Transaction } from '../database';
import {
  erasureRun,
  importPhotosRun,
  importScoresRun,
  exportForMatcherRun,
  outsideMatcherRun,
  importTrialsRun,
} from '../run-kinds';
import { withoutResult, type RunRow } from '../runs';
import { findScoreSets, scoreSetHash } from '../scores';
import type { Holdings } from './holdings';

interface AffectedRuns {
  /** Analyses that used their data, or may have. */
  results: RunRow[];
  /** Imports that have not succeeded, whose files may hold anyone. */
  imports: RunRow[];
  /** Runs that name them in what was asked, or in the report of a finished change. */
  naming: RunRow[];
  /** Those of `results` that are known to name them. */
  namedIn: RunRow[];
}

const IMPORTS = [importPhotosRun.name, importScoresRun.name, importTrialsRun.name];

interface Asked {
  experiments?: string[];
  pairSetId?: string;
  exportId?: string;
}

export const isActive = ({ status }: RunRow): boolean => status === 'QUEUED' || status === 'RUNNING';
const isAnalysis = ({ inputs }: RunRow): boolean => Object.keys(inputs as object).length > 0;

/** Results can be large, so only those that hold a clue are read, one at a time. */
async function resultsNaming(
  db: Transaction,
  runs: RunRow[],
  { wording, photos }: Holdings,
): Promise<Set<string>> {
  const clues = [...wording.clues, ...photos.map(({ id }) => id)];
  const candidates = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Run" WHERE id = ANY(${runs.map(({ id }) => id)}::text[]) AND result::text ~* ${[...new Set(clues)].join('|')}`;
  const naming = new Set<string>();
  for (const { id } of candidates) {
    const result = (await db.run.findUnique({ where: { id }, select: { result: true } }))?.result ?? null;
    const text = JSON.stringify(result);
    if (wording.isIn(result) || photos.some((photo) => text.includes(photo.id))) naming.add(id);
  }
  return naming;
}

export async function affectedRuns(
  db: Transaction,
  projectId: string,
  holdings: Holdings,
): Promise<AffectedRuns> {
  const { wording, photos, pairSetIds, experimentIds, scoreSets, participantIds } = holdings;
  const isPerson = participantIds.length === 0;
  const all = await db.run.findMany({ where: { projectId, parentId: null }, omit: withoutResult });
  const runs = all.filter((run) => {
    if (run.kind === erasureRun.name) return run.status === 'FAILED';
    return isPerson || !isAnalysis(run) || (run.parameters as Asked).experiments;
  });

  // What has been deleted since a result used it can no longer be searched, so only these are known to be clear.
  const clearScores = (await findScoreSets(db, projectId))
    .filter(({ id }) => !scoreSets.some((set) => set.id === id))
    .map(scoreSetHash);
  const clearExperiments = (
    await db.experiment.findMany({ where: { projectId, id: { notIn: experimentIds } } })
  ).map(({ id }) => id);

  function readTheirData({ kind, inputs, parameters }: RunRow): boolean {
    const { experiments = [], pairSetId = '' } = parameters as Asked;
    if (experiments.some((id) => !clearExperiments.includes(id)) || pairSetIds.includes(pairSetId))
      return true;
    if (!isPerson || kind === outsideMatcherRun.name) return false;
    return Object.entries(inputs as Record<string, string>).some(([input, hash]) =>
      input === 'Photos' ? photos.length > 0 : /^Scores( of |$)/.test(input) && !clearScores.includes(hash),
    );
  }
  // An export lists its photos, so it need not go on suspicion: the scores that answer it may have taken weeks.
  const isFinishedExport = ({ kind, status }: RunRow): boolean =>
    kind === exportForMatcherRun.name && status === 'SUCCEEDED';

  const imports = runs.filter(({ kind, status }) => IMPORTS.includes(kind) && status !== 'SUCCEEDED');
  const named = await resultsNaming(db, runs, holdings);
  const tellsOfThem = (run: RunRow): boolean =>
    named.has(run.id) || wording.isIn([run.failureMessage, run.failureRemedy]);
  const naming = runs.filter((run) => {
    if (wording.isIn(run.parameters)) return true;
    return !isAnalysis(run) && !isActive(run) && (tellsOfThem(run) || wording.isIn(run.title));
  });
  const used = runs.filter(
    (run) => isAnalysis(run) && (tellsOfThem(run) || (!isFinishedExport(run) && readTheirData(run))),
  );
  const answers = runs.filter((run) => used.some(({ id }) => id === (run.parameters as Asked).exportId));
  return { results: [...new Set([...used, ...answers])], imports, naming, namedIn: used.filter(tellsOfThem) };
}
