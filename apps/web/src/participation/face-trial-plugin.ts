import { ParameterType, type JsPsychPlugin, type TrialType } from 'jspsych';
import { answerKeys, answerPressed } from './answer-keys';
import { frameAfter, nextFrame } from './frames';
import type { Answer, Welcome } from './server';

const info = {
  name: 'face-trial',
  version: '1.0.0',
  parameters: {
    design: { type: ParameterType.OBJECT, default: undefined },
    caption: { type: ParameterType.STRING, default: undefined },
    /** Shown before the face in name verification. */
    cue: { type: ParameterType.STRING, default: '' },
    /** Resolves to the decoded images, or to null to pass over the trial. */
    load: { type: ParameterType.FUNCTION, default: undefined },
    on_onset: { type: ParameterType.FUNCTION, default: undefined },
  },
  data: {
    rating: { type: ParameterType.INT },
    rtMs: { type: ParameterType.FLOAT },
    exposureMs: { type: ParameterType.FLOAT },
    interrupted: { type: ParameterType.BOOL },
  },
} as const;

export type TrialData = Omit<Answer, 'step'>;

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: Tag,
  className: string,
  text = '',
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function draw(faces: HTMLElement, images: ImageBitmap[]): void {
  images.forEach((image, index) => {
    const canvas = Object.assign(add(faces, 'canvas', ''), {
      width: image.width,
      height: image.height,
      role: 'img',
    });
    canvas.ariaLabel = images.length === 1 ? 'Face' : ['Left face', 'Right face'][index];
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    image.close();
  });
}

const tenths = (ms: number): number => Math.round(ms * 10) / 10;

/** A cross or a name, then the faces, which are drawn beforehand and uncovered together on one frame. */
export class FaceTrialPlugin implements JsPsychPlugin<typeof info> {
  static info = info;

  async trial(display: HTMLElement, trial: TrialType<typeof info>): Promise<TrialData | undefined> {
    const { scale, height, fixationMs, cueMs, exposureMs = Infinity } = trial.design as Welcome;
    add(display, 'p', 'trial-caption', trial.caption);
    const stage = add(display, 'div', 'trial-stage');
    stage.style.height = `${height}px`;
    const [centre, faces] = [add(stage, 'p', 'trial-centre'), add(stage, 'div', 'trial-faces')];
    const row = add(display, 'div', 'trial-answers');
    const buttons = answerKeys(scale).map((key, index) => {
      const button = Object.assign(add(row, 'button', ''), { disabled: true });
      add(button, 'kbd', '', key);
      add(button, 'span', '', scale[index]);
      return button;
    });

    const slow = setTimeout(
      () => add(centre, 'small', '', 'Waiting for the connection. Your answers so far are safe.'),
      1500,
    );
    const images: ImageBitmap[] | null = await trial.load?.().finally(() => clearTimeout(slow));
    if (!images) return undefined;
    draw(faces, images);

    const listening = new AbortController();
    const { signal } = listening;
    let interrupted = document.hidden;
    document.addEventListener('visibilitychange', () => (interrupted = true), { signal });
    let frame = await nextFrame();
    for (const [text, ms] of [
      ...(trial.cue ? [[trial.cue, cueMs] as const] : []),
      ['+', fixationMs] as const,
    ]) {
      centre.textContent = text;
      frame = await frameAfter(frame, ms);
    }

    const onset = frame;
    centre.textContent = '';
    faces.dataset.shown = '';
    let answered = false;
    const response = new Promise<{ rating: number; rtMs: number }>((resolve) => {
      const answer = (index: number, { timeStamp }: Event): void => {
        if (index < 0 || timeStamp < onset) return;
        answered = true;
        resolve({ rating: index + 1, rtMs: tenths(timeStamp - onset) });
      };
      addEventListener('keydown', (event) => answer(answerPressed(scale, event), event), { signal });
      buttons.forEach((button, index) => {
        button.disabled = false;
        button.addEventListener('click', (event) => answer(index, event));
      });
    });
    trial.on_onset?.();
    const offset = await frameAfter(onset, exposureMs, () => answered);
    delete faces.dataset.shown;
    const given = await response;
    listening.abort();
    return { ...given, exposureMs: tenths(offset - onset), interrupted };
  }
}
