import { count, decimal, interval } from '@likeness/figures/numbers';
import type { ReactNode } from 'react';
import { graphql } from '../api';
import { Stats } from '../blocks';
import type { HumansFragment } from '../generated/graphql';

graphql(`
  fragment Humans on Humans {
    participants
    participantsInMean
    trials
    meanAuc
    meanAucInterval
    pooledAuc
    crowdAuc
    meanCurve {
      far
      verificationRate
    }
    meanBand {
      far
      low
      high
    }
    pooledCurve {
      far
      verificationRate
    }
    crowdCurve {
      far
      verificationRate
    }
  }
`);

export function HumanSummaries({ humans, pairs }: { humans: HumansFragment; pairs: number }): ReactNode {
  const { participants, participantsInMean, meanAucInterval } = humans;
  const inMean =
    participantsInMean < participants
      ? ` ${count(participantsInMean)} saw both match and non-match pairs, and count in the mean.`
      : '';
  return (
    <Stats
      items={[
        {
          label: 'Mean AUC of people',
          value: decimal(humans.meanAuc),
          note: `One typical person; the verdicts use it.${meanAucInterval ? ` 95% interval ${interval(meanAucInterval)}.` : ''}`,
        },
        {
          label: 'Pooled AUC',
          value: decimal(humans.pooledAuc),
          note: 'All ratings together. It understates people who use the scale differently.',
        },
        {
          label: 'Crowd AUC',
          value: decimal(humans.crowdAuc),
          note: 'Each pair’s mean rating: everyone as one team.',
        },
        {
          label: 'Participants',
          value: count(participants),
          note: `${count(humans.trials)} ratings of ${count(pairs)} pairs.${inMean}`,
        },
      ]}
    />
  );
}
