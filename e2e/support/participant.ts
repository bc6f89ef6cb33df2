import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { Api } from './api';

/** Takes an experiment with nothing but its link, by the requests that the participant's page makes. */
export class ScriptedParticipant {
  readonly secret = randomBytes(24).toString('hex');
  /** The answers that the server has said it holds, by step. */
  readonly acknowledged = new Map<number, any>();
  private readonly api: Api;
  private readonly key: string;

  /** With `patient`, it waits for a server that is away, as the page does. */
  constructor(
    link: string,
    private readonly options: { id?: string; patient?: boolean } = {},
  ) {
    const url = new URL(link);
    this.api = new Api(url.origin);
    this.key = url.searchParams.get('link')!;
  }

  /** A refusal is thrown, with its `status`. */
  async request(path, body?) {
    const post = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    };
    for (const end = Date.now() + 120_000; ; await sleep(100)) {
      try {
        const response = await this.api.fetch(`/api/${path}`, body && post);
        const bytes = Buffer.from(await response.arrayBuffer());
        if (response.ok) return { bytes, headers: response.headers };
        throw Object.assign(new Error(bytes.toString()), { status: response.status });
      } catch (error: any) {
        if (!this.options.patient || error.status < 500 || Date.now() > end) throw error;
      }
    }
  }

  private async json(path, body?) {
    return JSON.parse((await this.request(path, body)).bytes.toString());
  }

  welcome() {
    return this.json(`links/${this.key}`);
  }

  /** `details` are its `replies` to the lab's questions and the names that are `known` to it. */
  async begin(details = {}) {
    const { revision } = await this.welcome();
    const { secret, options } = this;
    await this.json(`links/${this.key}/sittings`, {
      secret,
      revision,
      consent: true,
      id: options.id,
      ...details,
    });
    return this.sitting();
  }

  sitting() {
    return this.json(`sittings/${this.secret}`);
  }

  image(step, side = 'target') {
    return this.request(`sittings/${this.secret}/steps/${step}/${side}`);
  }

  async answer(step, given = {}) {
    const answer = { step, rating: 1, rtMs: 800, exposureMs: 500, ...given };
    await this.json(`sittings/${this.secret}/answers`, { answers: [answer] });
    if (!this.acknowledged.has(step)) this.acknowledged.set(step, answer);
  }

  /** From consent to the end. `decide({ step, name })` gives an answer's `rating`, `rtMs` and so on. */
  async take(decide: (trial) => object | Promise<object> = () => ({}), details = {}) {
    for (const trial of (await this.begin(details)).remaining)
      await this.answer(trial.step, await decide(trial));
    return (await this.sitting()).completion;
  }
}

/** In the browser: waits for the faces of the trial with this caption, such as "2 of 3", and presses a key. */
export async function answerOnPage(page: Page, caption, key) {
  await page.getByText(caption, { exact: true }).waitFor();
  await page.locator('.trial-answers button:enabled').first().waitFor();
  await page.keyboard.press(key);
}
