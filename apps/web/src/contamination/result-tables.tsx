import { count, percent } from '@likeness/figures/numbers';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import { DataTable, Method, Section } from '../blocks';
import type { TestResultFragment } from '../generated/graphql';
import { greyLevelColumn, hitRateColumn, rateColumns } from '../studies/columns';

graphql(`
  fragment TestResult on ContaminationResult {
    headline
    methods
    matcher
    chance
    photosPerAverage
    leftOut {
      identity
      photos
      needed
    }
    disputed {
      photo
    }
    levels {
      intruders
      share
      hitRate
      interval
      distance {
        mean
        interval
      }
    }
    breakingPoint {
      share
    }
    byPerson {
      identity
      hitRates
      example {
        base
        intruders
      }
    }
  }
`);

type Level = TestResultFragment['levels'][number];

export function ResultTables({ result }: { result: TestResultFragment }): ReactNode {
  return (
    <>
      <Section title="Each level">
        <DataTable
          title="Hit rates"
          rows={result.levels}
          columns={[
            { header: 'Intruding photos', value: ({ intruders }) => intruders, format: count },
            { header: 'Share', value: ({ share }) => share, format: (share) => percent(share, 0) },
            hitRateColumn<Level>('Hit rate', (level) => level),
            greyLevelColumn<Level>('Grey levels from the pure average', ({ distance }) => distance),
          ]}
        />
      </Section>
      <Section title="Each base person" description="Hit rates with so many photos replaced.">
        <DataTable
          title="Hit rates of each person"
          rows={result.byPerson}
          columns={[
            { header: 'Person', value: ({ identity }) => identity },
            ...rateColumns(result.levels.map(({ intruders }) => String(intruders))),
          ]}
        />
      </Section>
      <Method>{result.methods}</Method>
    </>
  );
}
