import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';
import { greyName, greyProject, openExperiment, storedTrials } from '../support/experiment';
import { faceFolder, importFolder } from '../support/face-folder';
import { answerOnPage } from '../support/participant';

const press = (page: Page, name) => page.getByRole('button', { name, exact: true }).click();

async function begin(page: Page, link) {
  await page.context().clearCookies();
  await page.goto(link);
  await press(page, 'I agree to take part');
  await press(page, 'Start');
}

/** Notes, just before each frame is painted, the grey of every face that will be on it. */
function watchFrames() {
  const frames: { time: number; greys: number[] }[] = ((window as any).frames_ = []);
  const probe = document.createElement('div');
  let time = 0;
  // A resize observer runs after all of a frame's animation callbacks, so it sees what they have done.
  new ResizeObserver(() => {
    const shown = [...document.querySelectorAll('canvas')].filter((canvas) =>
      canvas.checkVisibility({ visibilityProperty: true }),
    );
    frames.push({
      time,
      greys: shown.map((canvas) => canvas.getContext('2d')!.getImageData(48, 48, 1, 1).data[0]),
    });
  }).observe(probe);
  requestAnimationFrame(function tick(now) {
    time = now;
    document.documentElement.append(probe);
    probe.style.cssText = `position: fixed; height: 1px; width: ${1 + (frames.length % 2)}px`;
    requestAnimationFrame(tick);
  });
}

test('with one image 300 ms late, both appear on one frame, for 500 ms within two frames, and that is recorded', async ({
  page,
  server: { api },
}) => {
  const { slug, pairSet } = await greyProject(api, 3);
  const { id, link } = await openExperiment(api, slug, { pairSet, exposureMs: 500, fixationMs: 200 });
  await page.addInitScript(watchFrames);
  // Held until its trial has begun, or fetching ahead would hide the delay.
  await page.route('**/steps/1/target', async (route) => {
    await page.getByText('1 of 3').waitFor();
    await sleep(300);
    await route.continue();
  });
  await begin(page, link);
  for (const trial of [1, 2, 3]) {
    await page.getByText(`${trial} of 3`).waitFor();
    await page
      .locator('.trial-faces:not([data-shown])')
      .and(page.locator('.trials:has(button:enabled) *'))
      .waitFor({ state: 'attached' });
    await page.keyboard.press('2');
  }
  await expect(page.getByText('All your answers have been saved')).toBeVisible();

  const frames = await page.evaluate(() => (window as any).frames_);
  expect(new Set(frames.map(({ greys }) => greys.length))).toEqual(new Set([0, 2]));
  const changes = frames.flatMap(({ greys }, at) =>
    at > 0 && greys.length !== frames[at - 1].greys.length ? [at] : [],
  );
  expect(changes).toHaveLength(6);
  const frameMs = 1000 / 60;
  for (const { number, exposureMs, rtMs, pair } of await storedTrials(api, slug, id)) {
    const [onset, offset] = changes.slice(2 * number - 2);
    const [first, last, gone] = [onset, offset - 1, offset].map((at) => frames[at]);
    expect(first.greys.map((grey) => greyName(Math.round(grey / 10)))).toEqual([pair.probe, pair.target]);
    expect(exposureMs).toBeCloseTo(gone.time - first.time, 0);
    expect(rtMs).toBeGreaterThan(exposureMs);
    // A busy machine drops frames, so the bound is the gap before the frame on which the faces went.
    expect(Math.abs(exposureMs - 500)).toBeLessThanOrEqual(Math.max(2 * frameMs, gone.time - last.time));
    expect(last.time - first.time).toBeLessThan(500);
    test.info().annotations.push({ type: 'exposure', description: `${exposureMs} ms` });
  }
});

test('going offline during trial 2 of 3 and then reloading stores exactly 3 trials', async ({
  page,
  context,
  server: { api },
}) => {
  const { slug, pairSet } = await greyProject(api, 3);
  const { id, link } = await openExperiment(api, slug, { pairSet, fixationMs: 200, completionCode: 'C0DE' });
  const lastImage = page.waitForEvent('requestfinished', (request) =>
    request.url().endsWith('/steps/3/target'),
  );
  await begin(page, link);
  await lastImage;
  await answerOnPage(page, '1 of 3', '1');
  await expect.poll(() => storedTrials(api, slug, id)).toHaveLength(1);
  await context.setOffline(true);
  await answerOnPage(page, '2 of 3', '4');
  await page.getByText('3 of 3').waitFor();
  await page.getByRole('img', { name: 'Left face' }).waitFor();
  await page.reload().catch(() => 'the browser shows its own offline page');
  expect(await storedTrials(api, slug, id)).toHaveLength(1);

  await context.setOffline(false);
  await expect(() => page.goto(link)).toPass();
  await expect(page.getByText('You have 1 trial left')).toBeVisible();
  await press(page, 'Continue');
  await page.getByRole('button', { name: 'Sure they are different' }).click();
  await expect(page.getByText('C0DE')).toBeVisible();
  const trials = (await storedTrials(api, slug, id)).sort((a, b) => a.number - b.number);
  expect(trials.map(({ rating, attributes }) => [rating, attributes])).toEqual([
    [1, []],
    [4, []],
    [5, [{ name: 'interrupted', value: 'yes' }]],
  ]);
  await page.reload();
  await expect(page.getByText('C0DE')).toBeVisible();
});

test('a lab designs name verification, previews it, and a recruited participant takes it', async ({
  page,
  context,
  server: { api, url },
}) => {
  const slug = await api.createProject();
  await importFolder(api, slug, await faceFolder({ people: 4, photosPerPerson: 4 }));
  await page.goto(`/experiments?project=${slug}`);
  await page.getByRole('link', { name: 'New experiment' }).click();
  await page.getByRole('radio', { name: 'Name verification' }).check();
  const typed = {
    Name: 'Names',
    'Photos in each average': '2',
    Consent: 'We are <b>testing</b>.',
    'Name shown for (ms)': '100',
    'Cross before the faces (ms)': '200',
    'Practice trials': '1',
    'Send them afterwards to': `${url}/healthz?returned={id}`,
  };
  for (const [name, value] of Object.entries(typed))
    await page.getByRole('textbox', { name, exact: true }).fill(value);
  await press(page, 'Sex');
  await press(page, 'Age');
  await page.getByRole('combobox', { name: "Participants' ids" }).click();
  await page.getByRole('option', { name: 'From Prolific' }).click();
  await expectAccessible(page);
  await press(page, 'Save and prepare the images');
  await press(page, 'Open the link');
  await expect(page.getByText('This link works only on this computer')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Take the experiment' })).toBeVisible();
  await expectAccessible(page);
  const link = (await page.getByLabel('Link for participants').inputValue()).replace(
    '{{%PROLIFIC_PID%}}',
    '5f3a',
  );

  async function take(visitor: Page, check) {
    await expect(visitor.getByText('We are <b>testing</b>.')).toBeVisible();
    await check(visitor);
    await press(visitor, 'I agree to take part');
    await visitor.getByLabel('How old are you').fill('31');
    await visitor.getByLabel('synthetic-02').check();
    await check(visitor);
    await press(visitor, 'Continue');
    await visitor.getByText('What to do').waitFor();
    await check(visitor);
    await press(visitor, 'Start the practice');
    await visitor.getByRole('img', { name: 'Face' }).waitFor();
    await check(visitor);
    await answerOnPage(visitor, 'Practice 1 of 1', 'f');
    await press(visitor, 'Start');
    for (const trial of [1, 2, 3, 4]) await answerOnPage(visitor, `${trial} of 4`, 'j');
    await expect(visitor.getByRole('heading', { name: 'Thank you' })).toBeVisible();
  }
  const [preview] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Preview' }).click(),
  ]);
  await take(preview, () => {});
  await preview.close();
  await expect(page.getByText('Nobody has begun')).toBeVisible();

  const visitor = await context.newPage();
  await visitor.goto(link);
  await take(visitor, expectAccessible);
  await visitor.waitForURL('**/healthz?returned=5f3a');
  await visitor.close();
  await expect(page.getByText('1 begun, 1 finished. The design is frozen.')).toBeVisible();
  const trials = await storedTrials(api, slug, new URL(page.url()).searchParams.get('id'));
  expect(trials.map(({ participant, rating }) => [participant.name, rating])).toEqual(
    Array(4).fill(['5f3a', 2]),
  );

  await press(page, 'Close the link');
  await press(page, 'Close it');
  await expect(page.getByRole('button', { name: 'Open the link' })).toBeVisible();
  await page.goto(link.replace('5f3a', 'late'));
  await expect(page.getByRole('heading', { name: 'This experiment is closed' })).toBeVisible();
});

test('a lab pastes its own pairs, is told of a mistake, and edits the design', async ({
  page,
  server: { api },
}) => {
  const { slug } = await greyProject(api, 1);
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await page.goto(`/experiments/design?project=${slug}`);
  await press(page, 'list your own');
  await field('Probe and target').fill('Probe\tTarget\nphoto-0\tPHOTO-1.jpg\n\nphoto-2\tphoto-9\n');
  await press(page, 'Use these pairs');
  await expect(page.getByRole('combobox', { name: 'Pairs' })).toHaveValue('Listed pairs (2 pairs)');
  await field('Name').fill('Own pairs');
  await field('Consent').fill('This is a test.');
  await field('Image width (pixels)').fill('5');
  await press(page, 'Save and prepare the images');
  await expect(field('Image width (pixels)')).toHaveAccessibleDescription(/from 64 to 1200/);
  await field('Image width (pixels)').fill('1000');
  await press(page, 'Save and prepare the images');
  await page.getByRole('link', { name: 'Edit the design' }).click();
  await page.getByText('500 ms', { exact: true }).click();
  await press(page, 'Save and prepare the images');
  await expect(page.getByText('Pair matching at 500 ms')).toBeVisible();

  await page.goto((await page.getByRole('link', { name: 'Preview' }).getAttribute('href'))!);
  await press(page, 'I agree to take part');
  await expect(page.getByText('This window is too small for the faces')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start the practice' })).toBeDisabled();
});
