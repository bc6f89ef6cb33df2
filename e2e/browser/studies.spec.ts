import { download, expect, expectAccessible, test } from '../support/browser';
import { readExport, SCORED_HEADER } from '../support/exported-pairs';
import { faceFolder, importFolder } from '../support/face-folder';

const MISFILED = 'synthetic-10/synthetic-06_08.jpg';

test('a student gets averages, has a misfiled photo found, and curates a test that outlives a restart', async ({
  page,
  server,
}) => {
  test.slow();
  const slug = await server.api.createProject();
  const files = await faceFolder({
    people: 10,
    photosPerPerson: 8,
    misfile: { 'synthetic-06_08.jpg': 'synthetic-10' },
  });
  await importFolder(
    server.api,
    slug,
    files.filter(({ name }) => /^synthetic-(01|02|06|10)/.test(name)),
  );
  const button = (name) => page.getByRole('button', { name, exact: true });
  const link = (name) => page.getByRole('link', { name, exact: true });
  async function choose(label, option) {
    await page.getByRole('combobox', { name: label, exact: true }).click();
    await page.getByRole('option', { name: option }).click();
  }

  await test.step('averages', async () => {
    await page.goto(`/people?project=${slug}`);
    await expect(page.getByRole('link', { name: /synthetic-06/ }).locator('img')).toBeVisible();
  });

  await test.step('a study', async () => {
    await link('Studies').click();
    await page.getByRole('link', { name: /^Recognition/ }).click();
    await expect(page.getByText('0 of 4 people have the 20 usable photos')).toBeVisible();
    await button('Save and run').click();
    await expect(page.getByText(/lower the largest of “Photos per average”.* to 7 or less/)).toBeVisible();
    await page.getByLabel('Photos per average').fill('1, 7');
    await expect(page.getByText('3 of 4 people have the 8 usable photos')).toBeVisible();
    await button('Save and run').click();
    await expect(page.getByText(/1 person left out .* synthetic-06 \(7\)/)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the misfiled photo', async () => {
    await link('Misfiled photos').click();
    await button('Find misfiled photos').click();
    const card = page.getByRole('article', { name: MISFILED });
    await card.getByRole('button', { name: 'Exclude' }).click({ timeout: 120_000 });
    await card.getByRole('button', { name: 'Undo' }).click();
    await card.getByRole('button', { name: 'Reassign' }).click();
    await button('To synthetic-06').click();
    await expect(card.getByText('Reassigned to synthetic-06')).toBeVisible();
    await expectAccessible(page);
    await link('Studies').click();
    await expect(page.getByRole('row', { name: /Recognition/ }).getByText('Out of date')).toBeVisible();
    await expectAccessible(page);
  });

  const intruders = page.getByRole('group', { name: 'Picked intruders' }).getByRole('button');
  const finding = page.locator('.answer');

  await test.step('a contamination test', async () => {
    await link('Contamination tests').click();
    await link('New test').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Two by hand');
    await page.getByLabel('Notes').fill('Picked for the lab meeting.');
    await page.getByLabel('Photos per average').fill('4');
    await choose('Person shown', 'synthetic-02');
    await choose('Pick intruders from', 'synthetic-10');
    const contaminated = page.getByRole('img', { name: 'synthetic-02: Contaminated' });
    for (const photo of [1, 2]) {
      const before = await contaminated.getAttribute('src');
      await page
        .getByRole('group', { name: 'Possible intruders' })
        .getByRole('button', { name: `synthetic-10_0${photo + 2}` })
        .click();
      await expect(contaminated).not.toHaveAttribute('src', before!);
    }
    await button('Save and run').click();
    await expect(page.getByRole('table', { name: 'Hit rates', exact: true }).getByRole('row')).toHaveCount(4);
    await expectAccessible(page);
    const report = await download(link('Download report'));
    expect(report.content.toString()).toMatch(
      /Contamination test: Two by hand[^]*Picked for the lab meeting[^]*02, pure[^]*02, difference/,
    );
  });

  await test.step('after a restart', async () => {
    const before = await finding.innerText();
    await page.goto('about:blank');
    Object.assign(server, await server.restart());
    await page.goto(`/contamination?project=${slug}`);
    await expect(page.getByText('Up to date')).toBeVisible();
    await expect(page.getByRole('figure')).toContainText('Two by hand');
    await expectAccessible(page);
    await link('Two by hand').click();
    await expect(finding).toHaveText(before);
    await expect(page.getByLabel('Notes')).toHaveValue('Picked for the lab meeting.');
    await expect(intruders).toHaveCount(2);
    await expect(intruders.first()).toHaveAccessibleName(/synthetic-10_03/);
  });
});

test('convergence, the simulation and an outside matcher each show their result', async ({
  page,
  server,
}) => {
  const slug = await server.api.createProject();
  await importFolder(server.api, slug, await faceFolder({ people: 3, photosPerPerson: 4 }));
  async function run(study, label, value) {
    await page.goto(`/studies/${study}?project=${slug}`);
    await page.getByLabel(label).fill(value);
    await page.getByRole('button', { name: 'Save and run' }).click();
  }

  await run('convergence', 'Photos in the reference', '4');
  await expect(page.getByRole('img', { name: /^synthetic-01: / })).toHaveCount(3);
  await expectAccessible(page);

  await run('simulation', 'Repeats', '1000');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('alert').filter({ hasText: 'was cancelled' })).toContainText('Try again');
  await page.getByLabel('Repeats').fill('2');
  await page.getByRole('button', { name: 'Save and run' }).click();
  await expect(page.locator('.answer')).toContainText('averages');
  await expectAccessible(page);

  await run('outside-matcher', 'Probe photos per person', '3');
  const zip = await download(page.getByRole('link', { name: /^Download .*zip/ }));
  const { pairs } = await readExport(zip.content);
  const scored = [SCORED_HEADER, ...pairs.map((pair) => [...pair, Number(pair[2] === pair[3])])];
  await page
    .getByLabel('Scores of round 1')
    .setInputFiles({ name: 'pairs.csv', mimeType: 'text/csv', buffer: Buffer.from(scored.join('\n')) });
  await expect(page.getByRole('row', { name: /^Single photos/ })).toContainText('100');
  await expect(page.getByText('Scores received')).toBeVisible();
  await expectAccessible(page);
});
