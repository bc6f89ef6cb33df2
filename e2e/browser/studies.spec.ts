import { download, expect, expectAccessible, test } from '../support/browser';
import { faceFolder, importFolder } from '../support/face-folder';

const MISFILED = 'synthetic-10/synthetic-06_08.jpg';

test('a student gets averages, has a misfiled photo found, and curates a test that outlives a restart', async ({ page, server }) => {
  test.slow();
  const slug = await server.api.createProject();
  const files = await faceFolder({ people: 10, photosPerPerson: 8, misfile: { 'synthetic-06_08.jpg': 'synthetic-10' } });
  await importFolder(server.api, slug, files.filter(({ name }) => /^synthetic-(01|02|06|10)/.test(name)));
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
    await page.getByLabel('Photos per average').fill('1, 7');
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
      await page.getByRole('group', { name: 'Possible intruders' }).getByRole('button', { name: `synthetic-10_0${photo + 2}` }).click();
      await expect(contaminated).not.toHaveAttribute('src', before!);
    }
    await button('Save and run').click();
    await expect(page.getByRole('table', { name: 'Hit rates', exact: true }).getByRole('row')).toHaveCount(4);
    await expectAccessible(page);
    const report = await download(link('Download report'));
    expect(report.content.toString()).toContain('synthetic-02, difference');
  });

  await test.step('after a restart', async () => {
    const before = await finding.innerText();
    await page.goto('about:blank');
    Object.assign(server, await server.restart());
    await page.goto(`/contamination?project=${slug}`);
    await expect(page.getByText('Up to date')).toBeVisible();
    await expectAccessible(page);
    await link('Two by hand').click();
    await expect(finding).toHaveText(before);
    await expect(page.getByLabel('Notes')).toHaveValue('Picked for the lab meeting.');
    await expect(intruders).toHaveCount(2);
    await expect(intruders.first()).toHaveAccessibleName(/synthetic-10_03/);
  });
});
