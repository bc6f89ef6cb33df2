import { expect, expectAccessible, test } from '../support/browser';

test('runs appear without a reload, and a failed one gives its remedy and can be tried again', async ({
  page,
  server,
}) => {
  const { api } = server;
  const slug = await api.createProject();
  async function importScores(name, text) {
    const scores = await api.upload(slug, name, text);
    const { run } = await api.mutate(
      `mutation { scoresImport(project: "${slug}", files: { scores: "${scores}" }) { run { id } } }`,
    );
    return api.endOf(slug, run.id);
  }
  await page.goto(`/runs?project=${slug}`);
  await expect(page.getByText('No runs here')).toBeVisible();

  await importScores('good.csv', 'same,score\n1,0.9\n1,0.7\n0,0.8\n0,0.1\n');
  const { id, failure } = await importScores('bad.csv', 'same,score\n1,0.9\nperhaps,0.7\n0,0.1\n');
  const failed = page.getByRole('row').filter({ hasText: failure.message });
  await expect(failed).toContainText(failure.remedy);
  await expect(page.getByText('Done').first()).toBeVisible();
  await expectAccessible(page);

  const startedAt = async () => (await api.project(slug, `run(id: "${id}") { startedAt }`)).run.startedAt;
  const first = await startedAt();
  await failed.getByRole('button', { name: 'Try again' }).click();
  await expect.poll(startedAt).not.toBe(first);

  const report = await api.fetch(`/api/projects/${slug}/runs/${id}/report`);
  expect([report.status, await report.text()]).toEqual([404, expect.stringContaining('no report')]);
});
