import type { Labels, TrialTable } from '@likeness/formats/data';
import { labelsOf } from '@likeness/formats/tables';
import type { Experiment, Pair, Participant } from '@likeness/store/database';
import type { Store } from '@likeness/store/open';
import { loadTrials } from '@likeness/store/trials';
import { rollup } from 'd3-array';

type Attributes = Record<string, string>;
type Described = { attributes: unknown };

export interface StoredTrials {
  table: TrialTable;
  /** The rows of `table.participant.names`. */
  participants: Participant[];
  /** As measured, where `table` gives the designed exposure. */
  measuredExposureMs: Float64Array;
}

/** Stored trials as the table that a file of them would give, so that they are joined with scores in the same way. */
export async function loadTrialTable(
  store: Store,
  experiments: Experiment[],
  { withExcluded = false } = {},
): Promise<StoredTrials> {
  const byId = new Map(experiments.map((experiment) => [experiment.id, experiment]));
  const experimentOf = ({ experimentId }: Participant): Experiment =>
    byId.get(experimentId as string) as Experiment;
  const participants = await store.db.participant.findMany({
    where: {
      experimentId: { in: [...byId.keys()] },
      trialCount: { gt: 0 },
      ...(!withExcluded && { exclusionReason: null }),
    },
    orderBy: [{ name: 'asc' }, { experiment: { name: 'asc' } }],
  });
  const columns = { person: [] as number[], pairId: [] as number[], own: [] as (Attributes | null)[] };
  const numbers = {
    rating: [] as number[],
    trial: [] as number[],
    rtMs: [] as number[],
    measured: [] as number[],
  };
  let person = 0;
  for await (const trials of loadTrials(store, participants)) {
    for (const [pairId, rating, trial, rtMs, measured, own] of trials) {
      columns.person.push(person);
      columns.pairId.push(pairId);
      columns.own.push(own);
      numbers.rating.push(rating ?? NaN);
      numbers.trial.push(trial ?? NaN);
      numbers.rtMs.push(rtMs ?? NaN);
      numbers.measured.push(measured ?? NaN);
    }
    person++;
  }
  const pairs = await store.db.pair.findMany({
    where: { pairSetId: { in: experiments.map(({ pairSetId }) => pairSetId) } },
  });
  const places = new Map(pairs.map(({ id }, place) => [id, place]));
  const personAt = new Int32Array(columns.person);
  const pairAt = new Int32Array(columns.pairId).map((id) => places.get(id) as number);

  const ofPairs = (field: keyof Pair): Labels | undefined =>
    pairs.some((pair) => pair[field] !== null)
      ? spread(
          pairs.map((pair) => (pair[field] as string | null) ?? ''),
          pairAt,
        )
      : undefined;
  const designed = participants.map((each) => experimentOf(each).exposureMs);
  const namesakes = rollup(
    participants,
    ({ length }) => length,
    ({ name }) => name,
  );
  const described = participants.map((each) => {
    const attributes = each.attributes as Attributes;
    const experiment = [experimentOf(each).name, attributes.experiment].filter(Boolean).join(': ');
    return experiments.length > 1 ? { attributes: { ...attributes, experiment } } : each;
  });
  const table: TrialTable = {
    count: personAt.length,
    participant: {
      names: participants.map((each) =>
        namesakes.get(each.name) === 1 ? each.name : `${each.name} (${experimentOf(each).name})`,
      ),
      codes: personAt,
    },
    pair: ofPairs('name'),
    probe: ofPairs('probe'),
    target: ofPairs('target'),
    probeIdentity: ofPairs('probeIdentity'),
    targetIdentity: ofPairs('targetIdentity'),
    same: new Int8Array(pairAt.map((place) => Number(pairs[place].same ?? -1))),
    rating: new Float64Array(numbers.rating),
    trial: unlessEmpty(numbers.trial),
    rtMs: unlessEmpty(numbers.rtMs),
    exposureMs: unlessEmpty(numbers.measured.map((measured, row) => designed[personAt[row]] ?? measured)),
    attributes: attributeColumns(
      [
        { level: 'participant', rows: described, at: personAt },
        { level: 'pair', rows: pairs, at: pairAt },
      ],
      columns.own,
      experiments.every(({ ownsPairs }) => ownsPairs),
    ),
  };
  return { table, participants, measuredExposureMs: new Float64Array(numbers.measured) };
}

function unlessEmpty(values: number[]): Float64Array | undefined {
  return values.every(Number.isNaN) ? undefined : new Float64Array(values);
}

/** One text for each participant or pair, as one for each trial. */
function spread(texts: string[], at: Int32Array): Labels {
  const { names, codes } = labelsOf(texts);
  return { names, codes: at.map((place) => codes[place]) };
}

function valueOf(attributes: unknown, name: string): string | undefined {
  return attributes && Object.hasOwn(attributes, name) ? (attributes as Attributes)[name] : undefined;
}

/**
 * A trial's own value comes before its participant's or its pair's. Where those two share a name, as with sex,
 * they are different things, unless all were imported from one column.
 */
function attributeColumns(
  owners: { level: string; rows: Described[]; at: Int32Array }[],
  own: (Attributes | null)[],
  fromOneColumn: boolean,
): Record<string, Labels> {
  const namesIn = (all: unknown[]): Set<string> =>
    new Set(all.flatMap((attributes) => Object.keys(attributes ?? {})));
  const ownNames = namesIn(own.filter(Boolean));
  const ownerNames = owners.map(({ rows }) => namesIn(rows.map(({ attributes }) => attributes)));
  const columns = new Map<string, Labels>();
  for (const name of new Set([...ownerNames, ownNames].flatMap((names) => [...names]))) {
    const holders = owners.filter((_, index) => ownerNames[index].has(name));
    const apart = holders.length > 1 && !fromOneColumn;
    for (const group of apart ? holders.map((holder) => [holder]) : [holders]) {
      const sources = group.map(({ rows, at }) => ({
        at,
        texts: rows.map(({ attributes }) => valueOf(attributes, name) ?? ''),
      }));
      const overridden = ownNames.has(name) && !(apart && group[0].level === 'participant');
      const inherited = (row: number): string =>
        sources.reduce((text, { at, texts }) => text || texts[at[row]], '');
      columns.set(
        apart ? `${group[0].level}_${name}` : name,
        sources.length === 1 && !overridden
          ? spread(sources[0].texts, sources[0].at)
          : labelsOf(own.map((attributes, row) => valueOf(attributes, name) ?? inherited(row))),
      );
    }
  }
  return Object.fromEntries(columns);
}
