import { initJsPsych, type JsPsych } from 'jspsych';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Problem } from '../api';
import { FaceTrialPlugin, type TrialData } from './face-trial-plugin';
import type { ImageQueue } from './image-queue';
import { recall, remember } from './memory';
import type { Outbox } from './outbox';
import type { Step, Welcome } from './server';

interface Block {
  sittingKey: string;
  design: Welcome;
  steps: Step[];
  /** Counting those that were answered before a reload. */
  total: number;
  images: ImageQueue;
  /** Null where answers do not count. */
  outbox: Outbox | null;
}

function timelineOf(
  { sittingKey, design, steps, total, images, outbox }: Block,
  onRefusal: (problem: Problem) => void,
): Parameters<JsPsych['run']>[0] {
  const lastSeen = `seen ${sittingKey}`;
  // A reload in the middle of a trial gives a second look at it.
  const seenBefore = recall<number>(lastSeen);
  return steps.map(({ step, name }, index) => ({
    type: FaceTrialPlugin,
    design,
    cue: name ?? '',
    caption: `${step < 0 ? 'Practice ' : ''}${total - steps.length + index + 1} of ${total}`,
    load: () => images.take(step),
    on_onset: () => outbox && remember(lastSeen, step),
    on_finish({ rating, rtMs, exposureMs, interrupted }: TrialData) {
      if (rating === undefined) return;
      outbox
        ?.add({ step, rating, rtMs, exposureMs, interrupted: interrupted || step === seenBefore })
        .catch(onRefusal);
    },
  }));
}

interface TrialsProps {
  block: Block;
  onFinish(): void;
  onRefusal(problem: Problem): void;
}

/** jsPsych has the page to itself, so that nothing else is drawn while a trial is timed. */
export function Trials({ block, onFinish, onRefusal }: TrialsProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  const start = useEffectEvent(() => {
    const jsPsych = initJsPsych({ display_element: element.current, use_webaudio: false });
    let left = false;
    jsPsych.run(timelineOf(block, onRefusal)).then(() => left || onFinish(), onRefusal);
    return () => {
      left = true;
      jsPsych.abortExperiment();
    };
  });
  useEffect(() => start(), []);
  return <main ref={element} className="trials" aria-label="Trials" />;
}
