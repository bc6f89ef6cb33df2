import { DataError } from '@likeness/stats/errors';
import {
  answered,
  attributesOf,
  requireAttribute,
  splitBy,
  splitByCondition,
  splitByParticipant,
  type Ratings,
  type TrialGroup,
} from '../trials';
import { counted } from '../wording';
import { summariseHumans } from './humans';
import { prepare } from './observers';
import { peopleParameters, type PeopleParameters } from './parameters';
import { describeParticipant } from './participant';
import type { PeopleGroup, PeopleResult } from './result';

const MOST_GROUPS = 200;

/** The groups of an attribute that a user named, or none. */
export function groupsBy(ratings: Ratings, by: string | null, rows: Int32Array): TrialGroup[] {
  if (by === null) return [];
  const groups = splitBy(requireAttribute(attributesOf(ratings), by), rows);
  if (groups.length <= MOST_GROUPS) return groups;
  throw new DataError(
    `"${by}" has ${counted(groups.length, 'value')}, and the limit for a breakdown is ${MOST_GROUPS}.`,
    'Choose another column, or put its values into bands first.',
  );
}

/** Each participant's accuracy, and the three human summaries, overall and for each group. */
export function analysePeople(ratings: Ratings, parameters: PeopleParameters = {}): PeopleResult {
  const { by, correction, pool } = peopleParameters.parse(parameters);
  const prepared = prepare(ratings);
  const describe = ({ name, rows }: TrialGroup<string | null>): PeopleGroup => ({
    group: name,
    pairs: new Set(answered(ratings, rows).map((row) => ratings.trials.pair[row])).size,
    humans: summariseHumans(prepared, rows, correction).humans,
    participants: splitByParticipant(ratings, rows).map((person) =>
      describeParticipant(prepared, person, correction),
    ),
  });
  const conditions = splitByCondition(ratings, pool).map(({ name, rows }) => ({
    condition: name,
    overall: describe({ name: null, rows }),
    groups: groupsBy(ratings, by, rows).map(describe),
  }));
  return { scale: ratings.scale, by, conditions };
}
