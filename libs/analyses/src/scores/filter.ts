import type { Labels, Pairs } from '@likeness/formats/data';
import { DataError } from '@likeness/stats/errors';
import { pairAttribute, photoAttribute, sidesOf, valueKey, type Side } from './attributes';
import type { AttributeCondition, PairFilter } from './types';

/**
 * A filter as a group for each probe and each target: of a matrix's rows and columns, or of a list's pairs.
 * A pair is kept when its two groups are the same and are not −1.
 */
export type Groups = Record<Side, Int32Array>;

function applyCondition(pairs: Pairs, groups: Groups, { attribute, values, side }: AttributeCondition): void {
  const own = side === 'probe' || side === 'target' ? undefined : pairAttribute(pairs, attribute);
  const sides: Side[] = side === 'probe' || side === 'target' ? [side] : ['probe', 'target'];
  const columns = sides.map((one): Labels => own ?? photoAttribute(pairs, attribute, one));
  const known = new Set(columns.flatMap((labels) => labels.names));
  const keys = new Set([...known].map(valueKey));
  const unknown = values.find((value) => !keys.has(valueKey(value)));
  if (unknown !== undefined) {
    throw new DataError(
      `No pair has ${attribute} "${unknown}".`,
      `Its values are: ${[...known].sort().slice(0, 20).join(', ')}${known.size > 20 ? ', …' : '.'}`,
    );
  }
  const wanted = new Set(values.map(valueKey));
  columns.forEach(({ names, codes }, index) => {
    const kept = names.map((name) => wanted.has(valueKey(name)));
    const group = groups[sides[index]];
    for (let i = 0; i < codes.length; i++) if (codes[i] < 0 || !kept[codes[i]]) group[i] = -1;
  });
}

function requireSharing(pairs: Pairs, groups: Groups, attribute: string): void {
  const codes = sidesOf(pairs, attribute);
  const split = new Map<number, number>();
  for (const side of ['probe', 'target'] as const) {
    groups[side] = groups[side].map((group, i) => {
      if (group < 0 || codes[side][i] < 0) return -1;
      const key = group * codes.values.length + codes[side][i];
      return split.getOrInsert(key, split.size);
    });
  }
}

export function isEmptyFilter({ where = [], sharing = [] }: PairFilter = {}): boolean {
  return where.length + sharing.length === 0;
}

export function groupsOf(pairs: Pairs, { where = [], sharing = [] }: PairFilter = {}): Groups {
  const [probes, targets] =
    pairs.layout === 'list' ? [pairs.count, pairs.count] : [pairs.rows, pairs.columns];
  const groups = { probe: new Int32Array(probes), target: new Int32Array(targets) };
  for (const condition of where) applyCondition(pairs, groups, condition);
  for (const attribute of sharing) requireSharing(pairs, groups, attribute);
  return groups;
}
