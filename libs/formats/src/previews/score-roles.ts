import type { ScoreRole } from '../scores';
import { findColumn, usualNames } from '../tables/header';
import type { FilePreview } from './file-preview';

/** The index of the file that plays each role. */
export type ScoreRoles = Partial<Record<ScoreRole, number>>;

const nonMatchName = /non[ _-]?(match|mate|target)|mismatch|impost|false|neg|diff/i;
const probeName = /probe|query|rows?\b/i;
const targetName = /target|gallery|enrol|col(umn)?s?\b/i;

function numberColumns({ kind, shape, columns }: FilePreview): number {
  return kind === 'bee'
    ? Infinity
    : kind === 'npy'
      ? (shape?.[1] ?? 0)
      : columns.filter(({ numeric }) => numeric).length;
}

function namesPairs({ kind, header }: FilePreview): boolean {
  return kind === 'lfw-pairs' || findColumn(header, ...usualNames.truth, ...usualNames.probeIdentity) >= 0;
}

/** By their lengths where the matrix is not square, and otherwise by their names. */
function probesFirst(
  lists: number[],
  files: FilePreview[],
  [rows, columns]: (number | undefined)[],
): number[] {
  const likeProbes = (index: number): number => {
    const { name, shape } = files[index];
    const fit = rows !== columns && shape ? Number(shape[0] === rows) - Number(shape[0] === columns) : 0;
    return (
      fit * (files[index].kind === 'table' ? 0.5 : 4) +
      Number(probeName.test(name)) -
      Number(targetName.test(name))
    );
  };
  return lists.toSorted((a, b) => likeProbes(b) - likeProbes(a));
}

export function proposeRoles(files: FilePreview[]): ScoreRoles {
  const roles: ScoreRoles = {};
  let free = [...files.keys()];
  const take = (role: ScoreRole, index: number | undefined): void => {
    if (index !== undefined) roles[role] = index;
    free = free.filter((other) => other !== index);
  };
  if (files.length > 1)
    take(
      'mask',
      free.find((index) => files[index].kind === 'mask'),
    );
  if (files.length > 1)
    take(
      'pairs',
      free.find((index) => files[index].kind === 'lfw-pairs'),
    );
  const likeScores = (index: number): number => {
    const file = files[index];
    if (file.kind === 'unreadable') return 0.5;
    const hasFractions =
      file.kind === 'npy' ||
      file.rows.some((cells) => cells.some((cell) => /^-?\d*[.,]\d+(e.*)?$/i.test(cell)));
    return (
      Math.min(numberColumns(file), 1e6) + (hasFractions ? 2 : 0) - (nonMatchName.test(file.name) ? 0.25 : 0)
    );
  };
  take('scores', free.toSorted((a, b) => likeScores(b) - likeScores(a))[0]);
  const scores = files[roles.scores ?? -1];
  if (!scores || free.length === 0) return roles;
  const isBlock = scores.kind === 'bee' || (numberColumns(scores) > 1 && !namesPairs(scores));
  if (!isBlock && free.length === 1 && !namesPairs(scores) && findColumn(scores.header, 'probe') < 0) {
    take(namesPairs(files[free[0]]) ? 'pairs' : 'nonMatches', free[0]);
    return roles;
  }
  if (free.length === 1 && nonMatchName.test(files[free[0]].name) && scores.kind === 'table')
    take('nonMatches', free[0]);
  if (isBlock && scores.kind !== 'bee')
    take(
      'pairs',
      free.find((index) => namesPairs(files[index])),
    );
  const [rows, columns] = scores.shape ?? [];
  if (free.length === 1 && isBlock && scores.kind !== 'bee' && (rows === undefined || rows !== columns))
    take('photos', free[0]);
  const [probes, targets = probes] = probesFirst(
    free.filter((index) => !namesPairs(files[index])),
    files,
    [rows, columns],
  );
  take('probes', probes);
  take('targets', targets);
  return roles;
}
