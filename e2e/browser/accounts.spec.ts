import { PASSWORD } from '../support/accounts';
import { expect, expectAccessible, test } from '../support/browser';

test('an owner invites a colleague, who joins, makes a token, and signs out and in', async ({
  page,
  server,
}) => {
  const slug = await server.api.createProject();
  await page.goto(`/members?project=${slug}`);
  await page.getByLabel('Email').fill('colleague@example.org');
  await page.getByRole('button', { name: 'Invite' }).click();
  const link = await page.getByRole('textbox', { name: 'Link to send' }).inputValue();

  await page.context().clearCookies();
  await page.goto(link);
  await page.getByLabel('Your name').fill('Colleague');
  await page.getByLabel('Password').fill(PASSWORD);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Join' }).click();
  await page.waitForURL(`/project?project=${slug}`);
  await page.goto(`/members?project=${slug}`);
  await expect(page.getByRole('row', { name: /Colleague.*Editor/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Invite' })).toBeHidden();
  await page.getByLabel('What it is for').fill('Nightly upload');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Make token' }).click();
  await expect(page.getByRole('textbox', { name: 'API token' })).toHaveValue(/^likeness_/);

  await page.goto('/account');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await page.goto(`/activity?project=${slug}`);
  await page.getByLabel('Email').fill('colleague@example.org');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('row', { name: /Colleague.*Invitation accept/ })).toBeVisible();
  await expectAccessible(page);

  const upload = page.getByRole('link', { name: 'Upload', exact: true });
  await expect(upload).toBeVisible();
  const [{ id }] = (await server.api.project(slug, 'members { nodes { id } }')).members.nodes;
  await server.api.mutate(
    `mutation { memberUpdate(project: "${slug}", id: "${id}", role: VIEWER) { member { id } } }`,
  );
  await page.goto(`/upload?project=${slug}`);
  await expect(page.getByRole('heading', { name: 'Your role does not allow this' })).toBeVisible();
  await expect(upload).toBeHidden();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('button', { name: 'Save' })).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Delete project' })).toBeHidden();
});
