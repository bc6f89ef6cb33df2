import { Button, MultiSelect, Select, Switch } from '@mantine/core';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { inNameOrder, useUrlFlag, useUrlState } from '../blocks';
import type { BasisFragment } from '../generated/graphql';
import { MAX_AGE } from './basis';

const ExperimentNames = graphql(`
  query ExperimentNames($project: String!) {
    project(slug: $project) {
      scoreSets(first: 1000) {
        nodes {
          id
          label
        }
      }
      experiments(first: 1000) {
        nodes {
          id
          name
          task
          progress {
            participants
            excluded
          }
        }
      }
    }
  }
`);

interface Filter {
  attribute: string;
  values: string[];
}

export interface TrialChoice {
  variables: {
    experiments: string[];
    scoreSets: string[] | null;
    where: Filter[];
    pool: boolean;
    maxAge: number;
  };
  all: { id: string; name: string }[];
  scoreSets: { id: string; label: string }[];
  setExperiments(ids: string[]): void;
  setScoreSets(ids: string[]): void;
  setWhere(where: Filter[]): void;
  setPool(pool: boolean): void;
}

/** Reads "attribute=value&attribute=value". */
function parseFilters(text: string): Filter[] {
  const entries = new URLSearchParams(text);
  return [...new Set(entries.keys())].map((attribute) => ({ attribute, values: entries.getAll(attribute) }));
}

/** The experiments and filters in the address. By default, the pair-matching experiment with the most participants. */
export function useTrialChoice(): TrialChoice {
  const project = useProjectData(ExperimentNames);
  const [all, scoreSets] = [inNameOrder(project.experiments.nodes), project.scoreSets.nodes];
  const [namedSets, setNamedSets] = useUrlState('scores');
  const [, setCondition] = useUrlState('condition');
  const [named, setNamed] = useUrlState('experiments');
  const [where, setWhere] = useUrlState('where', '');
  const [pool, setPool] = useUrlFlag('pool');
  const size = ({ progress }: (typeof all)[number]): number => progress.participants - progress.excluded;
  const usual = all
    .filter(({ progress }) => progress.participants > 0)
    .toSorted(
      (a, b) => Number(b.task === 'PAIR_MATCHING') - Number(a.task === 'PAIR_MATCHING') || size(b) - size(a),
    )
    .slice(0, 1);
  const chosen = named?.split(',').flatMap((id) => all.find((each) => each.id === id) ?? []) ?? [];
  const sets = scoreSets.map(({ id }) => id).filter((id) => namedSets?.split(',').includes(id));
  const experiments = (chosen.length > 0 ? chosen : usual).map(({ id }) => id);
  return {
    variables: {
      experiments,
      scoreSets: sets.length > 0 ? sets : null,
      where: parseFilters(where),
      pool,
      maxAge: MAX_AGE,
    },
    all,
    scoreSets,
    setExperiments(ids) {
      setCondition(null);
      setNamed(ids.join(','));
    },
    setScoreSets: (ids) => setNamedSets(ids.join(',') || null),
    setWhere: (filters) =>
      setWhere(
        String(
          new URLSearchParams(
            filters.flatMap(({ attribute, values }) => values.map((value) => [attribute, value])),
          ),
        ),
      ),
    setPool,
  };
}

/** The latest basis, so that the controls stay put while a new result is computed. */
export function useLatestBasis(basis: BasisFragment | undefined): BasisFragment | undefined {
  const [latest, setLatest] = useState(basis);
  if (basis && basis !== latest) setLatest(basis);
  return basis ?? latest;
}

export function splittable(basis: BasisFragment | undefined): BasisFragment['attributes'] {
  return basis?.attributes.filter(({ values }) => (values?.length ?? 0) > 1) ?? [];
}

// A field's default width would push the row of controls onto a second line.
const narrowField = { inputField: { width: 0, minWidth: 100 } };

export function TrialControls({
  choice,
  basis,
  children,
}: {
  choice: TrialChoice;
  basis?: BasisFragment;
  children?: ReactNode;
}): ReactNode {
  const {
    experiments: [first, ...others],
    scoreSets,
    where,
    pool,
  } = choice.variables;
  const experiments = choice.all.map(({ id, name }) => ({ value: id, label: name }));
  const keyOf = (attribute: string, value: string): string => JSON.stringify([attribute, value]);
  const offered = new Map(
    [
      ...where,
      ...splittable(basis).map(({ name, values }) => ({ attribute: name, values: values ?? [] })),
    ].map(({ attribute, values }) => [attribute, values]),
  );
  return (
    <>
      <Select
        label="Experiment"
        w={170}
        data={experiments}
        value={first}
        allowDeselect={false}
        onChange={(id) => id && choice.setExperiments([id])}
      />
      {experiments.length > 1 && (
        <MultiSelect
          label="Together with"
          miw={150}
          styles={narrowField}
          placeholder={others.length > 0 ? undefined : 'No other'}
          data={experiments.filter(({ value }) => value !== first)}
          value={others}
          onChange={(ids) => choice.setExperiments([first, ...ids])}
        />
      )}
      {choice.scoreSets.length > 1 && (
        <MultiSelect
          label="Scores"
          miw={150}
          styles={narrowField}
          placeholder={scoreSets ? undefined : 'All'}
          data={choice.scoreSets.map(({ id, label }) => ({ value: id, label }))}
          value={scoreSets ?? []}
          onChange={choice.setScoreSets}
        />
      )}
      {children}
      <MultiSelect
        label="Only trials with"
        miw={170}
        styles={narrowField}
        placeholder={where.length > 0 ? undefined : 'Any attributes'}
        searchable
        data={[...offered].flatMap(([attribute, values]) =>
          values.map((value) => ({ value: keyOf(attribute, value), label: `${attribute}: ${value}` })),
        )}
        value={where.flatMap(({ attribute, values }) => values.map((value) => keyOf(attribute, value)))}
        onChange={(keys) =>
          choice.setWhere(
            keys
              .map((key) => JSON.parse(key) as string[])
              .map(([attribute, value]) => ({ attribute, values: [value] })),
          )
        }
      />
      {(pool || Boolean(basis?.conditions.length)) && (
        <Switch
          label="Pool experiments and exposure times"
          pb={8}
          checked={pool}
          onChange={({ target }) => choice.setPool(target.checked)}
        />
      )}
      <ResetButton />
    </>
  );
}

function ResetButton(): ReactNode {
  const address = useSearchParams();
  if (address.size < 2) return null;
  const reset = (): void =>
    history.replaceState(null, '', `?${new URLSearchParams({ project: address.get('project') ?? '' })}`);
  return (
    <Button variant="subtle" onClick={reset}>
      Reset
    </Button>
  );
}

export const NO_SPLIT = '(nothing)';

export function SplitSelect({
  basis,
  value,
  onChange,
}: {
  basis?: BasisFragment;
  value: string;
  onChange(value: string | null): void;
}): ReactNode {
  const names = new Set([NO_SPLIT, ...splittable(basis).map(({ name }) => name), value]);
  return (
    <Select
      label="A panel for each"
      w={170}
      data={[...names]}
      value={value}
      onChange={onChange}
      allowDeselect={false}
    />
  );
}

export function ConditionSelect({
  names,
  value,
  onChange,
}: {
  names: (string | null | undefined)[];
  value?: string | null;
  onChange(value: string | null): void;
}): ReactNode {
  if (names.length < 2) return null;
  return (
    <Select
      label="Condition shown"
      w={230}
      data={names.map(String)}
      value={value}
      onChange={onChange}
      allowDeselect={false}
    />
  );
}
