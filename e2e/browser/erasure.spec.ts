import { expect, expectAccessible, test } from '../support/browser';
import { asTable, importScores, simulatedMatrix } from '../support/scores';
import { importTrials } from '../support/trials';

test('an owner sees what would go, and erases a person known only from scores', async ({
  page,
  server: { api },
}) => {
  const project = await api.createProject();
  await importScores(api, project, { scores: asTable(simulatedMatrix().pairs) });
  const trials =
    'participant,probe,target,rating\nRae,probe3.jpg,target3.jpg,1\nRae,probe0.jpg,target1.jpg,5';
  await importTrials(api, project, { 'trials.csv': trials });
  const dialog = page.getByRole('dialog');

  await page.goto(`/settings?project=${project}`);
  await page.getByLabel('Their name').fill('person3');
  await page.getByRole('button', { name: 'Show what would go' }).click();
  await expect(dialog).toContainText('90 of the 384 scores');
  await expect(dialog.getByRole('button', { name: 'Erase for good' })).toBeDisabled();
  await dialog.getByLabel('to confirm').fill('person3');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Erase for good' }).click();
  await expect(dialog).toContainText('The erasure is complete', { timeout: 90_000 });

  await page.goto(`/participants?project=${project}&tab=everyone`);
  await page.getByRole('button', { name: 'Erase Rae' }).click();
  await expect(dialog.getByText('1 trial', { exact: true })).toBeVisible();
});
