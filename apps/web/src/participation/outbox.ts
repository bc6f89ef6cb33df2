import { recall, remember } from './memory';
import { ask, type Answer } from './server';

const BATCH = 100;

/** Keeps each answer in the browser until the server has it. The server counts one that is sent twice once. */
export class Outbox {
  private sending = Promise.resolve();

  constructor(private readonly key: string) {}

  private get waiting(): Answer[] {
    return recall<Answer[]>(`answers ${this.key}`) ?? [];
  }

  private set waiting(answers: Answer[]) {
    remember(`answers ${this.key}`, answers.length > 0 ? answers : null);
  }

  add(answer: Answer): Promise<void> {
    this.waiting = [...this.waiting, answer];
    return this.send();
  }

  /** Resolves once nothing is waiting, and rejects if the server refuses. */
  send(): Promise<void> {
    this.sending = this.sending.then(async () => {
      while (this.waiting.length > 0) {
        const answers = this.waiting.slice(0, BATCH);
        await ask(`sittings/${this.key}/answers`, { answers });
        this.waiting = this.waiting.filter(({ step }) => !answers.some((sent) => sent.step === step));
      }
    });
    return this.sending;
  }
}
