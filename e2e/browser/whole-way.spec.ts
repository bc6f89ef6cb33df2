import { seededRandom } from '@likeness/stats/random';
import { expect, test } from '@playwright/test';
import { least, sum } from 'd3-array';
import sharp from 'sharp';
import { ERRORS } from '../support/api';
import { faceFolder, importFolder } from '../support/face-folder';
import { startHttpsProxy } from '../support/https-proxy';
import { answerOnPage, ScriptedParticipant } from '../support/participant';
import { startServer } from '../support/server';

test.use({ ignoreHTTPSErrors: true });

const glance = (bytes) => sharp(bytes).resize(16, 16).raw().toBuffer();

test('behind an HTTPS proxy, a lab goes from photos to the verdict on a second matcher', async ({
  page,
  browser,
}) => {
  const proxy = await startHttpsProxy();
  const server = await startServer({ args: ['--public-url', proxy.url] });
  proxy.forwardTo(server.url);
  try {
    const { api } = server;
    const slug = await api.createProject();
    const files = await faceFolder({ people: 12, photosPerPerson: 4 });
    await importFolder(api, slug, files);
    const score = async (matcher) => {
      const { run } = await api.mutate(
        `mutation { matcherRun(project: "${slug}", input: { matcher: ${matcher} }) { run { id } ${ERRORS} } }`,
      );
      await api.succeeded(slug, run.id);
      return (await api.project(slug, `matcherScores(run: "${run.id}") { result { algorithm } }`))
        .matcherScores.result.algorithm;
    };
    const baseline = await score('PCA');

    await page.goto(server.signInLink.replace(server.url, proxy.url));
    await page.goto(`${proxy.url}/pairs?project=${slug}`);
    await page.getByLabel('Pairs in each cell').fill('5');
    await page.getByLabel('Cut-off').fill('0.5');
    await page.getByRole('button', { name: 'Choose 20 pairs' }).click();
    await page.getByRole('link', { name: 'Make an experiment' }).click();
    const typed = {
      Name: 'Whole way',
      Consent: 'This is a test.',
      'Practice trials': '0',
      'Cross before the faces (ms)': '200',
    };
    for (const [name, value] of Object.entries(typed))
      await page.getByRole('textbox', { name, exact: true }).fill(value);
    await page.getByRole('button', { name: 'Save and prepare' }).click();
    await page.getByRole('button', { name: 'Open the link', exact: true }).click();
    await page.getByRole('link', { name: 'Take the experiment' }).waitFor();
    const link = await page.getByLabel('Link for participants').inputValue();
    expect(link.startsWith(`${proxy.url}/take?`)).toBe(true);
    await expect(page.getByText('This link works only on this computer')).toBeVisible();

    const visitor = await (await browser.newContext()).newPage();
    await visitor.goto(link);
    await visitor.getByRole('button', { name: 'I agree to take part' }).click();
    await visitor.getByRole('button', { name: 'Start', exact: true }).click();
    for (let trial = 1; trial <= 20; trial++) await answerOnPage(visitor, `${trial} of 20`, '3');
    await expect(visitor.getByText('All your answers have been saved')).toBeVisible();
    await visitor.context().close();

    // These know every original photo, so each is right on every pair: their AUC is 1 only if nothing is mixed up.
    const known = await Promise.all(
      files
        .filter(({ name }) => name.endsWith('jpg'))
        .map(async ({ name, buffer }) => ({ identity: name.split('/')[0], pixels: await glance(buffer) })),
    );
    for (let n = 0; n < 5; n++) {
      const person = new ScriptedParticipant(link.replace(proxy.url, server.url));
      const random = seededRandom(n);
      const whoIs = async (step, side) => {
        const seen = await glance((await person.image(step, side)).bytes);
        return least(known, ({ pixels }) => sum(pixels, (value, at) => Math.abs(value - seen[at])))!.identity;
      };
      await person.take(async ({ step }) => ({
        rating:
          ((await whoIs(step, 'probe')) === (await whoIs(step, 'target')) ? 1 : 4) + Math.round(random()),
      }));
    }
    await expect(page.getByText('6 begun, 6 finished')).toBeVisible();

    const second = await score('GEOMETRY');
    await page.getByRole('link', { name: 'Compare with algorithms' }).click();
    await expect(page.locator('.answer')).toContainText(second);
    await page.getByRole('link', { name: 'Fusion' }).click();
    const face = page
      .getByRole('table', { name: /^Disagreements/ })
      .getByRole('img')
      .first();
    await expect.poll(() => face.evaluate((image: any) => image.naturalWidth)).toBeGreaterThan(0);
    const { comparison } = await api.project(
      slug,
      'comparison { result { conditions { overall { humans { participants meanAuc } algorithms { name verdict } } } } }',
    );
    const { humans, algorithms } = comparison.result.conditions[0].overall;
    expect(humans.participants).toBe(6);
    expect(humans.meanAuc).toBeCloseTo((5 * 1 + 0.5) / 6, 10);
    expect(Object.fromEntries(algorithms.map(({ name, verdict }) => [name, verdict]))).toEqual({
      [baseline]: null,
      [second]: expect.stringMatching(/^(worse|undecided)$/i),
    });
  } finally {
    proxy.stop();
    await server.stop('SIGKILL');
  }
});
