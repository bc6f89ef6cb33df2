import { download, expect, expectAccessible, test } from '../support/browser';
import { simulatedMatrix } from '../support/scores';

test('an engineer uploads two matrices, tests their difference, and chooses pairs', async ({
  page,
  server,
}) => {
  test.slow();
  const slug = await server.api.createProject();
  const open = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await page.goto(`/project?project=${slug}`);
  await page.getByRole('link', { name: /Upload algorithms’ scores/ }).click();

  for (const [name, separation, seed] of [
    ['baseline', 1.5, 1],
    ['network', 3, 2],
  ] as const) {
    const { files } = simulatedMatrix({ people: 40, targetsEach: 6, separation, seed });
    const named = { 'targets.csv': files.targets, [`${name}.mtx`]: files.scores, 'probes.csv': files.probes };
    await page.getByLabel('Score files').setInputFiles(
      Object.entries(named).map(([name, content]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(content),
      })),
    );
    await expect(page.getByText('Found 480 match pairs and 18,720 non-match pairs.')).toBeVisible();
    await expect(page.getByRole('radio', { name: /Similarities/ })).toBeChecked();
    if (seed === 1) await expectAccessible(page);
    await page.getByRole('button', { name: 'Import scores' }).click();
    await expect(page.getByText('Imported the scores of 1 algorithm.')).toBeVisible();
    await page.getByRole('link', { name: seed === 1 ? 'Upload more scores' : 'See the ROC' }).click();
  }

  await expect(page.getByText(/network has an AUC of/)).toBeVisible();
  const { nodes } = (await server.api.project(slug, 'scoreSets { nodes { algorithm { name } roc { auc } } }'))
    .scoreSets;
  await expect(page.getByText(`network has an AUC of ${nodes[1].roc.auc.toFixed(4)}`)).toBeVisible();
  await expect(page.getByText(/The right answer comes first/)).toBeVisible();
  await expect(page.getByRole('table', { name: 'Errors of network by sex' })).toBeVisible();
  await page.getByRole('slider').press('ArrowLeft');
  await expect(page).toHaveURL(/threshold=/);
  await expectAccessible(page);
  await page.getByPlaceholder('Any attributes').click();
  await page.getByRole('option', { name: 'sex: female', exact: true }).click();
  await page.reload();
  await expect(page.getByText(/Where sex is female, network has/)).toBeVisible();

  await open('Leaderboard');
  await expect(page.getByRole('cell', { name: 'network is better' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Hide names' }).click();
  await expect(page.getByRole('cell', { name: /Algorithm [AB] is better/ })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/network|baseline/);

  await open('Pairs');
  await expect(page.getByLabel('Pairs in each cell')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Choose 240 pairs' }).click();
  await expect(page.getByText('2 of the 4 cells could not be filled.')).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'network' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Choose again with a cut-off/ }).click();
  await expect(page.getByText('240 pairs chosen by baseline')).toBeVisible();
  const { content } = await download(page.getByRole('link', { name: 'Pairs as CSV' }));
  expect(String(content).trim().split('\n')).toHaveLength(241);
  await expect(page.getByRole('link', { name: 'Make an experiment' })).toHaveAttribute('href', /newFrom=/);

  const [probe] = String(content).match(/probe\d+\.jpg/)!;
  await page.getByLabel('Find a pair').fill(probe);
  await expect(page.getByText('240 rows')).toBeHidden();
  await page
    .getByRole('button', { name: /^Edit / })
    .first()
    .click();
  await page.getByRole('button', { name: 'Add an attribute' }).click();
  await page.getByLabel('Attribute', { exact: true }).last().fill('light');
  await page.getByLabel('Value', { exact: true }).last().fill('dim');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: /light: dim/ })).toContainText(probe);

  await open('Overview');
  await expect(page.getByText('network leads the 2 algorithms')).toBeVisible();
  await expectAccessible(page);

  await open('Algorithms');
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Algorithm’s name').fill('zero');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('zero');
});
