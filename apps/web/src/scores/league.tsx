import { count, interval, smallPercent } from '@likeness/figures/numbers';
import { leaderboardFigure, rocFigure } from '@likeness/figures/plots';
import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, Figure, ProjectLink, Section, type Column } from '../blocks';
import { fourPlaces, ratePercent } from './numbers';
import { axisFor, pairsOf, type Standing } from './standings';

type Entry = Standing & { value: number | null; interval?: number[] | null };

function rateAt({ atFar }: Standing, far: number): Standing['atFar'][number] | undefined {
  return atFar.find((point) => point.far === far && point.resolvable);
}

/** By the verification rate at `far`, or without one by AUC. */
function ranked(league: Standing[], far: number | null): Entry[] {
  const entries = league.map((each) =>
    far === null
      ? { ...each, value: each.auc, interval: each.aucInterval }
      : {
          ...each,
          value: rateAt(each, far)?.verificationRate ?? null,
          interval: rateAt(each, far)?.interval,
        },
  );
  return entries.sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
}

export function leaderOf(league: Standing[], asked: number | null = null): string {
  const far = asked !== null && rateAt(league[0], asked) ? asked : null;
  const entries = ranked(league, far);
  const [{ value }] = entries;
  const figure =
    far === null
      ? `an AUC of ${fourPlaces(value)}`
      : `a verification rate of ${ratePercent(value)} at ${smallPercent(far)} false accepts`;
  const leaders = entries.filter((each) => each.value === value).map(({ name }) => name);
  if (league.length === 1) return `${leaders[0]} has ${figure}, on ${pairsOf(league)}.`;
  return `${new Intl.ListFormat('en-GB').format(leaders)} ${leaders.length > 1 ? 'lead' : 'leads'} the ${league.length} algorithms with ${figure}, on ${pairsOf(league)}.`;
}

export function League({
  league,
  far,
  linked,
}: {
  league: Standing[];
  far: number | null;
  linked: boolean;
}): ReactNode {
  const entries = ranked(league, far);
  const measure = far === null ? 'AUC' : `Verification rate at ${smallPercent(far)} false accepts`;
  const rates = league[0].atFar
    .filter(({ resolvable }) => resolvable)
    .map((point): Column<Entry> => ({
      header: `Verified at ${smallPercent(point.far)}`,
      value: (entry) => rateAt(entry, point.far)?.verificationRate,
      format: ratePercent,
    }));
  return (
    <Section title={`On ${pairsOf(league)}`}>
      <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
        <Figure figure={rocFigure(entries, { axis: axisFor(league) })} />
        <Figure figure={leaderboardFigure(entries, { measure })} />
      </SimpleGrid>
      <DataTable
        title={`Algorithms on ${pairsOf(league)}`}
        rows={entries}
        columns={[
          {
            header: 'Algorithm',
            value: ({ name }) => name,
            render: ({ id, name }) =>
              linked ? (
                <ProjectLink to="/algorithm" with={{ id }}>
                  {name}
                </ProjectLink>
              ) : (
                name
              ),
          },
          { header: 'AUC', value: ({ auc }) => auc, format: fourPlaces },
          { header: '95% interval', value: ({ aucInterval }) => interval(aucInterval, fourPlaces) },
          { header: 'Equal error rate', value: ({ eer }) => eer, format: ratePercent },
          ...rates,
          { header: 'Failed', value: ({ failed }) => failed, format: count },
        ]}
      />
    </Section>
  );
}
