import { counted } from '@likeness/figures/numbers';
import { Button, Group, NumberInput, Select, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { attributesOf, FilterControls, groupingNames, noFilter, type Filter } from '../scores/filter';
import { useSelection } from './use-selection';

const Baselines = graphql(`
  query PairBaselines($project: String!) {
    project(slug: $project) {
      scoreSets(first: 200) {
        nodes {
          id
          label
          size
          ...ScoreAttributes
        }
      }
    }
  }
`);

interface Rule {
  scoreSet: string;
  name: string;
  perCell: number | string;
  cutOff: number | string;
  seed: number | string;
  maxPerPerson: number | string;
  balanceBy: string | null;
  filter: Filter;
}

const usualRule = {
  name: '',
  perCell: 60,
  cutOff: 2,
  seed: 1,
  maxPerPerson: '',
  balanceBy: null,
  filter: noFilter,
};

export function SelectionForm({ earlier }: { earlier?: Rule }): ReactNode {
  const sets = useProjectData(Baselines).scoreSets.nodes;
  const largest = sets.reduce((best, set) => (set.size > best.size ? set : best));
  const [rule, setRule] = useState<Rule>(earlier ?? { ...usualRule, scoreSet: largest.id });
  const { start, isBusy, state } = useSelection();
  const change = (changed: Partial<Rule>): void => setRule({ ...rule, ...changed });
  const attributes = attributesOf(sets.filter(({ id }) => id === rule.scoreSet));
  const balanceChoices = groupingNames(attributes);
  const kept = rule.filter.where.find(({ attribute }) => attribute === rule.balanceBy);
  const groups = (kept ?? attributes.find(({ name }) => name === rule.balanceBy))?.values.length ?? 1;

  function submit(): Promise<void> {
    const { scoreSet, name, perCell, cutOff, seed, maxPerPerson, ...rest } = rule;
    const numbers = {
      perCell: Number(perCell),
      cutOff: Number(cutOff),
      seed: Number(seed),
      maxPerPerson: Number(maxPerPerson) || null,
    };
    return start(scoreSet, { ...rest, ...numbers, name: name.trim() || null });
  }

  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <SimpleGrid cols={{ base: 1, sm: 2, md: 3 }}>
        <Select
          label="Baseline"
          allowDeselect={false}
          data={sets.map(({ id, label }) => ({ value: id, label }))}
          value={rule.scoreSet}
          onChange={(id) => id && change({ scoreSet: id, filter: noFilter, balanceBy: null })}
        />
        <NumberInput
          label="Pairs in each cell"
          required
          min={1}
          allowDecimal={false}
          value={rule.perCell}
          onChange={(perCell) => change({ perCell })}
        />
        <NumberInput
          label="Cut-off, in standard deviations"
          required
          min={0}
          step={0.1}
          value={rule.cutOff}
          onChange={(cutOff) => change({ cutOff })}
        />
        <FilterControls
          attributes={attributes}
          filter={rule.filter}
          onChange={(filter) => change({ filter })}
        />
        {balanceChoices.length > 0 && (
          <Select
            label="Equal numbers of each"
            placeholder="No attribute"
            clearable
            data={balanceChoices}
            value={rule.balanceBy}
            onChange={(balanceBy) => change({ balanceBy })}
          />
        )}
        <NumberInput
          label="Most pairs for one person"
          placeholder="No limit"
          min={1}
          allowDecimal={false}
          value={rule.maxPerPerson}
          onChange={(maxPerPerson) => change({ maxPerPerson })}
        />
        <NumberInput
          label="Seed"
          required
          min={0}
          allowDecimal={false}
          value={rule.seed}
          onChange={(seed) => change({ seed })}
        />
        <TextInput
          label="Name of the set"
          placeholder="After the baseline"
          value={rule.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </SimpleGrid>
      <Group>
        <Button type="submit" loading={isBusy}>
          Choose {counted(Number(rule.perCell) * 4 * groups, 'pair')}
        </Button>
        <Text size="sm" c="dimmed">
          {4 * groups} cells: match or non-match, easy or difficult
          {rule.balanceBy && `, for each ${rule.balanceBy}`}.
        </Text>
      </Group>
      {state}
    </Stack>
  );
}
