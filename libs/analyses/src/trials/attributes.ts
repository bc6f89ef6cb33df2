import type { Labels } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { labelAt } from '../scores';
import { exposureLabels } from './exposures';
import type { AttributeLevel, Ratings, Trials } from './ratings';
import { oneSpelling } from './spellings';

export interface Attribute {
  /** Unique. A name in use at two levels gets its level in front, as in `participant_sex`. */
  name: string;
  /** The column's own name, in lower case with underscores. */
  column: string;
  level: AttributeLevel;
  /** The value for one row of `trials`. */
  valueAt: (row: number) => string | null;
}

export function columnKey(name: string): string {
  return name.trim().toLowerCase().replace(/\s+/g, '_');
}

/** Everything that trials can be split by. */
export function attributesOf({ participants, pairs, trials }: Ratings): Attribute[] {
  const at = (level: AttributeLevel, columns: Record<string, Labels>, rows?: Int32Array): Attribute[] =>
    Object.entries(columns).map(([name, typed]) => {
      const labels = oneSpelling(typed);
      return {
        name,
        column: columnKey(name),
        level,
        valueAt: (row) => labelAt(labels, rows ? rows[row] : row),
      };
    });
  const attributes = [
    ...at('pair', pairs.attributes, trials.pair),
    ...at('participant', participants.attributes, trials.participant),
    ...at('trial', trials.attributes),
    ...(trials.exposureMs ? at('trial', { exposure_ms: exposureLabels(trials.exposureMs) }) : []),
  ];
  return attributes.map((attribute) =>
    attributes.some((other) => other !== attribute && other.column === attribute.column)
      ? { ...attribute, name: `${attribute.level}_${attribute.name}` }
      : attribute,
  );
}

export function findAttribute(attributes: Attribute[], ...names: string[]): Attribute | undefined {
  return attributes.find(({ name }) => names.some((wanted) => columnKey(wanted) === columnKey(name)));
}

export function requireAttribute(attributes: Attribute[], name: string): Attribute {
  const attribute = findAttribute(attributes, name);
  if (attribute) return attribute;
  throw new DataError(
    `Neither the trials nor the pairs have a column called "${name}".`,
    attributes.length > 0
      ? `Choose one of: ${attributes.map((known) => known.name).join(', ')}.`
      : 'Add that column to the trials or the scores.',
  );
}

/**
 * A column describes the participant or the pair if it never changes within one. Where both hold, its name
 * decides, and failing that whichever has more repeats to show for it.
 */
export function attributeLevel(
  name: string,
  labels: Labels,
  trials: Pick<Trials, 'participant' | 'pair'>,
): AttributeLevel {
  const { codes } = oneSpelling(labels);
  const [participants, pairs] = [trials.participant, trials.pair].map((owners) => {
    const values = new Map<number, number>();
    for (let row = 0; row < codes.length; row++) {
      const seen = values.get(owners[row]);
      if (seen === undefined) values.set(owners[row], codes[row]);
      else if (seen !== codes[row]) return null;
    }
    return values.size;
  });
  if (participants === null) return pairs === null ? 'trial' : 'pair';
  if (pairs === null || /^(participant|experiment)/i.test(name)) return 'participant';
  return /^(pair|face|probe|target|difficulty)/i.test(name) || pairs < participants ? 'pair' : 'participant';
}
