import { count, counted, significant } from '@likeness/figures/numbers';
import { distributionFigure } from '@likeness/figures/plots';
import { Accordion, Alert, Button, Group } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { graphql } from '../api';
import { DataTable, Figure, IfMay, Loading } from '../blocks';
import type { PairSelectionFragment as Selection } from '../generated/graphql';
import { describeFilter } from '../scores/filter';
import { SelectionForm } from './selection-form';
import { useSelection } from './use-selection';

graphql(`
  fragment PairSelection on PairSelection {
    algorithm
    direction
    perCell
    cutOff
    seed
    balanceBy
    maxPerPerson
    failed
    filter {
      where {
        attribute
        values
        side
      }
      sharing
    }
    matches {
      count
      mean
      sd
      easyCutOff
      difficultCutOff
    }
    nonMatches {
      count
      mean
      sd
      easyCutOff
      difficultCutOff
    }
    cells {
      same
      difficulty
      group
      available
      chosen
      shortBecause
      fillingCutOff
    }
    histogram {
      edges
      matches
      nonMatches
    }
  }
`);

export function selectionSummary({ algorithm, cutOff, cells, perCell }: Selection, pairs: number): string {
  const short = cells.filter(({ shortBecause }) => shortBecause).length;
  const filled =
    short > 0
      ? `${short} of the ${cells.length} cells could not be filled.`
      : `Each of the ${cells.length} cells was filled with ${count(perCell)}.`;
  return `${counted(pairs, 'pair')} chosen by ${algorithm}, beyond ${cutOff} SD from the mean. ${filled}`;
}

function cure({ shortBecause, fillingCutOff }: Selection['cells'][number]): string {
  if (!shortBecause) return 'Full';
  if (shortBecause === 'cap') return 'Short: allow each person more pairs';
  return fillingCutOff == null
    ? 'Short: no cut-off would fill it'
    : `Short: a cut-off of ${fillingCutOff} would fill it`;
}

interface SelectionReportProps {
  selection: Selection;
  name: string;
  /** Absent once the baseline's scores have been deleted. */
  scoreSet?: string;
}

export function SelectionReport({ selection, name, scoreSet }: SelectionReportProps): ReactNode {
  const { algorithm, histogram, cells, perCell, cutOff, seed, balanceBy = null, maxPerPerson } = selection;
  const { start, isBusy, state } = useSelection();
  const direction = selection.direction === 'DISTANCE' ? 'distance' : 'similarity';
  const filter = { where: selection.filter?.where ?? [], sharing: selection.filter?.sharing ?? [] };
  const filling = Math.min(...cells.flatMap(({ fillingCutOff }) => fillingCutOff ?? []));
  const rule = { perCell, seed, balanceBy, maxPerPerson, filter };
  return (
    <>
      {scoreSet && filling < cutOff && (
        <Alert color="yellow" py="xs">
          <Group justify="space-between">
            Too few pairs lie beyond the cut-off. A lower one admits pairs that are less extreme.
            <IfMay to="edit">
              <Button
                variant="default"
                size="xs"
                loading={isBusy}
                onClick={() =>
                  start(scoreSet, { ...rule, cutOff: filling, name: `${name}, cut-off ${filling}` })
                }
              >
                Choose again with a cut-off of {filling}
              </Button>
            </IfMay>
          </Group>
        </Alert>
      )}
      {state}
      <Figure figure={distributionFigure(histogram, { name: algorithm, direction, cutOffs: selection })} />
      <DataTable
        title="Cells"
        rows={cells}
        columns={[
          {
            header: 'Cell',
            value: ({ group, difficulty, same }) =>
              `${difficulty} ${same ? 'match' : 'non-match'}${group == null ? '' : ` (${group})`}`,
          },
          {
            header: 'Beyond the score',
            value: ({ same, difficulty }) =>
              selection[same ? 'matches' : 'nonMatches'][
                difficulty === 'easy' ? 'easyCutOff' : 'difficultCutOff'
              ],
            format: significant,
          },
          { header: 'Available', value: ({ available }) => available, format: count },
          { header: 'Chosen', value: ({ chosen }) => chosen, format: count },
          { header: 'State', value: cure },
        ]}
      />
      {scoreSet && (
        <IfMay to="edit">
          <Accordion variant="contained" order={2}>
            <Accordion.Item value="again" bg="var(--surface)">
              <Accordion.Control>Choose another set, starting from these settings</Accordion.Control>
              <Accordion.Panel>
                <Suspense fallback={<Loading />}>
                  <SelectionForm
                    earlier={{ ...rule, cutOff, scoreSet, name: '', maxPerPerson: maxPerPerson ?? '' }}
                  />
                </Suspense>
              </Accordion.Panel>
            </Accordion.Item>
          </Accordion>
        </IfMay>
      )}
    </>
  );
}

export function SelectionMethod({ selection }: { selection: Selection }): ReactNode {
  const { algorithm, matches, nonMatches, cutOff, perCell, seed, balanceBy, maxPerPerson, failed } =
    selection;
  const only = describeFilter(selection.filter ?? {});
  const spread = ({ mean, sd }: Selection['matches']): string =>
    `mean ${significant(mean)}, SD ${significant(sd)}`;
  return (
    <p>
      {only && `Pairs were first narrowed to those where ${only}. `}
      {algorithm} scored {counted(matches.count, 'match pair')} ({spread(matches)}) and{' '}
      {counted(nonMatches.count, 'non-match pair')} ({spread(nonMatches)}). Following O’Toole et al. (2007), a
      pair is difficult if its score lies more than {cutOff} SD from the mean of its class towards the other
      class, and easy if it lies as far the other way. Up to {count(perCell)} were sampled from each cell,
      with seed {seed}.
      {balanceBy && ` Both photos share their ${balanceBy}, and each value has cells of its own.`}
      {maxPerPerson && ` No person is in more than ${counted(maxPerPerson, 'pair')}.`}
      {failed > 0 && ` ${counted(failed, 'failed comparison')} could not be chosen.`} Since {algorithm} chose
      these pairs, it gets no verdict against people on them.
    </p>
  );
}
