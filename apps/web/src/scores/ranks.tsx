import { count, counted, percent } from '@likeness/figures/numbers';
import { rankFigure } from '@likeness/figures/plots';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { Figure, RunState, Section } from '../blocks';
import type { Filter } from './filter';

const Identification = graphql(`
  query AlgorithmRanks($project: String!, $id: ID!, $filter: PairFilterInput) {
    project(slug: $project) {
      scoreSet(id: $id) {
        identification(filter: $filter) {
          run {
            ...RunState
          }
          result {
            candidates
            gallerySize
            probes
            probesWithoutMatch
            ranks {
              rank
              hitRate
            }
          }
        }
      }
    }
  }
`);

interface RanksProps {
  id: string;
  name: string;
  filter: Filter;
}

export function Ranks(props: RanksProps): ReactNode {
  return (
    <Section
      title="Identification"
      description="How often the right answer is among the best few in the gallery. A tie counts against the probe."
    >
      <RankCurve {...props} />
    </Section>
  );
}

function RankCurve({ id, name, filter }: RanksProps): ReactNode {
  const { run, result } = useProjectData(Identification, { id, filter }).scoreSet.identification ?? {};
  if (!result) return <RunState run={run} />;
  const { ranks, probes, probesWithoutMatch, gallerySize, candidates } = result;
  return (
    <>
      <Text>
        The right answer comes first for {percent(ranks[0].hitRate)} of {counted(probes, 'probe')}, among{' '}
        {count(gallerySize)} {candidates}.
        {probesWithoutMatch > 0 &&
          ` Left out: ${counted(probesWithoutMatch, 'probe')} with no match in the gallery.`}
      </Text>
      <Figure figure={rankFigure([{ name, ranks }])} />
    </>
  );
}
