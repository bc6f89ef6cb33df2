import { expect, expectAccessible, test } from '../support/browser';

test('a project is made, renamed and deleted, and its name stays text', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'New project' }).click();
  await page.getByLabel('Name').fill('Café <b>study</b>');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create project' }).click();
  await expect(page).toHaveURL(/\/project\?project=cafe-b-study-b$/);

  await page.goto('/settings?project=cafe-b-study-b');
  await expect(page.getByRole('button', { name: 'Project: Café <b>study</b>' })).toBeVisible();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(' ');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('name');
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Passports');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Project: Passports' })).toBeVisible();

  await expect(page.getByRole('button', { name: 'Delete project' })).toBeDisabled();
  await page.getByLabel('to confirm').fill('cafe-b-study-b');
  await page.getByRole('button', { name: 'Delete project' }).click();
  await expect(page.getByRole('heading', { name: 'Projects', exact: true })).toBeVisible();
  await page.goto('/runs?project=cafe-b-study-b');
  await expect(page.getByText('There is no project')).toBeVisible();
});

test('a simulated project is marked, and a filter survives a reload', async ({ page }) => {
  const query =
    'mutation { projectCreate(slug: "made-up", input: { simulated: true }) { errors { message } } }';
  await page.request.post('/graphql', { data: { query } });
  await page.goto('/settings?project=made-up');
  await page.getByRole('link', { name: 'Runs' }).click();
  await expect(page).toHaveTitle('Runs · Likeness');
  await expect(page.getByText('Simulated data')).toBeVisible();
  await page.getByText('Stopped').click();
  await expect(page).toHaveURL(/show=Stopped/);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Stopped' })).toBeChecked();
  await expectAccessible(page);
});

test('the query explorer runs a query with nothing from another host', async ({ page }) => {
  await page.request.post('/graphql', {
    data: { query: 'mutation { projectCreate(slug: "explored") { errors { message } } }' },
  });
  await page.goto('/explorer?project=explored');
  await page.getByText('Ctrl+Enter runs').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await page.keyboard.type('{project(slug:"explored"){simulated}}');
  await page.getByRole('button', { name: /Run|Execute/ }).click();
  await expect(page.getByText('"simulated"')).toBeVisible();
  await expectAccessible(page);
});

test('a browser that is not signed in is told how to sign in', async ({ browser, server }) => {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(`${server.url}/runs?project=made-up`);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);
  await context.close();
});
