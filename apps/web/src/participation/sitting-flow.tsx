import { counted } from '@likeness/figures/numbers';
import { Button, Loader, Text } from '@mantine/core';
import { use, useEffect, useState, type ReactNode } from 'react';
import type { Problem } from '../api';
import { Ending } from './ending';
import { ImageQueue } from './image-queue';
import { Instructions } from './instructions';
import { Outbox } from './outbox';
import { IsPreview, Screen } from './screen';
import type { Sitting, Welcome } from './server';
import { Trials } from './trials';

interface SittingFlowProps {
  sittingKey: string;
  design: Welcome;
  sitting: Sitting;
  /** The button with which someone else at this computer starts afresh. */
  handOver: ReactNode;
  /** Sends what is waiting, and asks the server what is left. */
  refresh(): void;
  onRefusal(problem: Problem): void;
}

/** From the instructions to the last trial. */
export function SittingFlow({
  sittingKey,
  design,
  sitting,
  handOver,
  refresh,
  onRefusal,
}: SittingFlowProps): ReactNode {
  const { practice, remaining, total } = sitting;
  const isPreview = use(IsPreview);
  const [stage, setStage] = useState<'instructions' | 'practice' | 'ready' | 'trials' | 'end'>(
    'instructions',
  );
  const [images] = useState(() => new ImageQueue(sittingKey, design.task, [...practice, ...remaining]));
  useEffect(() => images.fetchAhead(), [images]);
  const block = { sittingKey, design, images };
  const trials = counted(remaining.length, 'trial');

  switch (stage) {
    case 'instructions':
      return remaining.length < total ? (
        <Instructions
          title="Welcome back"
          design={design}
          next={`You have ${trials} left.`}
          action="Continue"
          onStart={() => setStage('trials')}
        >
          {handOver}
        </Instructions>
      ) : (
        <Instructions
          title="What to do"
          design={design}
          next={
            practice.length > 0
              ? `${counted(practice.length, 'practice trial')} first, then ${trials}.`
              : `There ${total === 1 ? 'is' : 'are'} ${trials}.`
          }
          action={practice.length > 0 ? 'Start the practice' : 'Start'}
          onStart={() => setStage(practice.length > 0 ? 'practice' : 'trials')}
        >
          {handOver}
        </Instructions>
      );
    case 'practice':
      return (
        <Trials
          block={{ ...block, steps: practice, total: practice.length, outbox: null }}
          onFinish={() => setStage('ready')}
          onRefusal={onRefusal}
        />
      );
    case 'ready':
      return (
        <Screen title="That was the practice">
          <Text>
            From now on your answers count. There {total === 1 ? 'is' : 'are'} {trials}.
          </Text>
          <Button size="md" mr="auto" onClick={() => setStage('trials')}>
            Start
          </Button>
        </Screen>
      );
    case 'trials':
      return (
        <Trials
          block={{ ...block, steps: remaining, total, outbox: isPreview ? null : new Outbox(sittingKey) }}
          onFinish={() => {
            setStage('end');
            if (!isPreview) refresh();
          }}
          onRefusal={onRefusal}
        />
      );
    case 'end':
      return isPreview ? (
        <Ending completion={{ code: null, redirect: null }} />
      ) : (
        <Screen title="Saving your answers">
          <Text>
            Please keep this page open. If you are offline, they will be sent when the connection returns.
          </Text>
          <Loader type="dots" />
        </Screen>
      );
  }
}
