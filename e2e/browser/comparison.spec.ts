import { join } from 'node:path';
import { simulateMatchingProject } from '@likeness/demo/matching';
import { download, expect, expectAccessible, test } from '../support/browser';
import { referenceData } from '../support/likeness';
import { importTrials } from '../support/trials';

const file = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

async function uploadScores(page, project, scores) {
  await page.goto(`/upload?project=${project}`);
  await page.getByLabel('Score files').setInputFiles(scores);
  await page.getByLabel('Similarities').check();
  await page.getByRole('button', { name: /^Import/ }).click();
  await page.getByRole('link', { name: 'Upload people’s ratings' }).click();
}

async function importOnScale(page, scale) {
  await page.getByRole('button', { name: scale }).click();
  await page.getByRole('button', { name: 'Import trials' }).click();
}

test('a psychologist goes from two files to a verdict, a figure and a methods paragraph', async ({
  page,
  server,
}) => {
  const study = simulateMatchingProject();
  const project = await server.api.createProject();
  const answer = page.locator('.answer');
  const open = (name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await page.goto(`/comparison?project=${project}`);
  await expect(page.getByRole('heading', { name: 'No trials yet' })).toBeVisible();

  await uploadScores(page, project, file('scores.csv', study.scoresCsv.replace(/(,[^,\n]+){5}$/gm, '')));
  await page.getByLabel('Files of trials').setInputFiles(file('ratings.csv', study.experiments[2].trialsCsv));
  await expect(page.getByRole('button', { name: 'Import trials' })).toBeDisabled();
  await importOnScale(page, '1 sure same, 5 sure different');
  await expect(page.getByText('Added 4,800 trials of 20 participants')).toBeVisible();
  await page.getByRole('link', { name: 'Compare with algorithms' }).click();

  await expect(answer).toHaveText('Alder and Birch are more accurate than people.');
  await expect(page.getByText('Difficult: 120 pairs, 20 participants')).toBeVisible();
  await expect(page.getByText(/^20 participants rated 240 pairs.*Obuchowski/)).toBeVisible();
  await expectAccessible(page);
  const figure = await download(page.getByRole('button', { name: /SVG/ }).first());
  expect(figure.content.toString()).toContain('People (mean)');
  const report = await download(page.getByRole('link', { name: 'Download report' }));
  expect(report.content.toString()).toContain('Alder and Birch are more accurate than people.');

  await page.getByRole('combobox', { name: 'Only trials with' }).click();
  await page.getByRole('option', { name: 'participant_sex: female' }).click();
  await expect(page).toHaveURL(/where=/);
  await page.reload();
  await expect(page.getByText('Difficult: 120 pairs, 10 participants')).toBeVisible();

  await open('Fusion');
  await expect(page.getByRole('table', { name: 'Disagreements with Alder' })).toBeVisible();
  await expect(answer).toContainText('One person reaches');
  await expectAccessible(page);

  await open('Experiments');
  await expect(page.getByRole('table', { name: 'Experiments' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'ratings', exact: true }).click();
  await expect(page.getByRole('cell', { name: 'participant_sex × difficulty', exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Participants and exclusions' }).click();
  await page.getByRole('button', { name: 'Exclude sim3-01' }).click();
  await page.getByLabel('Reason').fill('Saw the photos before');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Exclude from every analysis' }).click();
  await expect(page.getByRole('cell', { name: 'Saw the photos before' })).toBeVisible();

  await open('Participants');
  await expect(answer).toContainText('without 1 excluded participant, the AUCs of 19 participants');
  await expectAccessible(page);
});

test('a raw export is mapped on the page: rows, merged blocks, keys and the truth', async ({
  page,
  server,
}) => {
  const raw = [
    'who,phase,left,right,block1,block2,answer',
    'p1,practice,a.jpg,b.jpg,f,,old',
    'p1,test,a.jpg,b.jpg,f,,old',
    'p1,test,a.jpg,c.jpg,j,,new',
    'p1,test,d.jpg,e.jpg,,j,old',
    'p1,test,d.jpg,c.jpg,,j,new',
  ];
  const project = await server.api.createProject();
  async function choose(label, ...options) {
    await page.getByRole('combobox', { name: label, exact: true }).click({ force: true });
    for (const name of options) await page.getByRole('option', { name, exact: true }).click();
    await page.keyboard.press('Escape');
  }
  await page.goto(`/upload?project=${project}&kind=trials`);
  await page.getByLabel('Files of trials').setInputFiles(file('raw.csv', raw.join('\n')));
  await choose('Participant', 'who');
  await choose('Response', 'block1', 'block2');
  await page.getByLabel('Rating of “f”').fill('1');
  await page.getByLabel('Rating of “j”').fill('0');
  await choose('Which pairs are the same person', 'A column says');
  await choose('Column of the truth', 'answer');
  await page.getByLabel('Value that marks a match').fill('old');
  await page.getByRole('button', { name: 'Keep only some rows' }).click();
  await choose('Keep rows in which', 'phase');
  await choose('is one of', 'test');
  await expect(page.getByText('Found 4 trials of 1 participant')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: '1 sure same, 0 sure different' }).click();
  await page.getByLabel('Save this mapping as').fill('Keys');
  await page.getByRole('button', { name: 'Save mapping' }).click();
  await page.getByRole('button', { name: 'Import trials' }).click();
  await page.getByRole('link', { name: 'Compare with algorithms' }).click();
  await expect(page.locator('.answer')).toHaveText('The mean AUC of 1 participant is 0.750.');

  await page.getByRole('link', { name: 'Upload', exact: true }).click();
  await page.getByRole('tab', { name: 'Trials' }).click();
  await page
    .getByLabel('Files of trials')
    .setInputFiles(file('raw.csv', raw.join('\n').replaceAll('p1', 'p2')));
  await choose('Use a saved mapping', 'Keys');
  await expect(page.getByLabel('Rating of “j”')).toHaveValue('0');
  await page.getByRole('button', { name: 'Import trials' }).click();
  await page.getByRole('link', { name: 'Open the experiment' }).click();
  await page.waitForURL('**/experiments/experiment?*');
  await page.getByRole('tab', { name: 'Trials', exact: true }).click();
  await page.getByRole('button', { name: 'Edit a trial of p2' }).nth(2).click();
  await page.getByLabel('Rating', { exact: true }).fill('1');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Compare with algorithms' }).click();
  await expect(page.locator('.answer')).toHaveText('The mean AUC of 1 participant is 1.000.');
});

test('the demogpairs files show their known results', async ({ page, server }) => {
  test.skip(!referenceData, 'LIKENESS_REFERENCE_DATA is not set.');
  const folder = join(referenceData!, 'trials/demogpairs');
  await uploadScores(page, await server.api.createProject(), join(folder, 'scores.csv'));
  await page.getByLabel('Files of trials').setInputFiles(join(folder, 'trials.csv'));
  await importOnScale(page, '4 sure same, 0 sure different');
  await page.getByRole('link', { name: 'Compare with algorithms' }).click();
  await expect(page.locator('.answer')).toHaveText('ir50 and lightcnn are less accurate than people.');
  await expect(page.getByText('ir50 has an AUC of 0.727 here, and 0.984 on all 5,460 pairs')).toBeVisible();
  const report = await download(page.getByRole('link', { name: 'Download report' }));
  expect(report.content.toString()).toContain('The result holds for these 540 pairs only.');
  await expect(page.getByRole('definition')).toContainText(['0.798', '0.774', '0.884', '202 saw both']);
  await expect(page.getByRole('row', { name: /ir50/ })).toContainText(/0\.727.*0\.620.*−0\.187/);
  await expect(page.getByRole('row', { name: /lightcnn/ })).toContainText(/0\.660.*0\.606.*−0\.203/);
});

test('imported name verification is timed by image and cue', async ({ page, server: { api } }) => {
  const project = await api.createProject();
  const rows = [0, 20, 70].flatMap((lag) =>
    ['a,1,1,photo,7', 'b,0,5,photo,8', 'c,1,1,average,6', 'd,0,5,average,9'].map(
      (row) => `p${lag},${row}${String(lag).padStart(2, '0')}`,
    ),
  );
  const names = ['participant,pair,same,rating,image_type,rt_ms', ...rows].join('\n');
  const { experimentId } = await importTrials(api, project, { names }, { task: 'NAME_VERIFICATION' });
  await page.goto(`/experiments/experiment?project=${project}&id=${experimentId}`);
  await expect(page.locator('.answer')).toContainText('630 ms (average, valid cue)');
  await expectAccessible(page);
});
