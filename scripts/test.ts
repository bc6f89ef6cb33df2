// Runs every test that this machine can, and says what it could not. With LIKENESS_TEST_ALL, that is a failure.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { startEmbeddedDatabase } from '@likeness/store/embedded';
import { openStore, prepareStore } from '@likeness/store/open';

const browserNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const macBrowsers = ['Google Chrome', 'Chromium'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

async function makeTemplateStore(dataFolder: string): Promise<void> {
  const database = await startEmbeddedDatabase(dataFolder);
  const store = await openStore({ databaseUrl: database.url, dataFolder });
  await prepareStore(store);
  await store.close();
  await database.stop();
}

const scratch = mkdtempSync(join(tmpdir(), 'likeness-tests-'));
const template = join(scratch, 'template');
const report = join(scratch, 'report.json');
const browser =
  process.env.LIKENESS_BROWSER ?? [...browserNames.flatMap(onPath), ...macBrowsers].find(existsSync);
const env = {
  ...process.env,
  TMPDIR: scratch,
  LIKENESS_BROWSER: browser,
  LIKENESS_TEST_TEMPLATE: template,
  PLAYWRIGHT_JSON_OUTPUT_NAME: report,
};
const total = { passed: 0, failed: 0 };

function runTests<Report>(command: string, count: (report: Report) => typeof total): void {
  rmSync(report, { force: true });
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  const { passed, failed } = existsSync(report)
    ? count(JSON.parse(readFileSync(report, 'utf8')) as Report)
    : { passed: 0, failed: 0 };
  total.passed += passed;
  total.failed += Math.max(failed, status === 0 ? 0 : 1);
}

await makeTemplateStore(template);
runTests<Record<string, number>>(
  `vitest run --reporter=default --reporter=json --outputFile=${report}`,
  (counts) => ({
    passed: counts.numPassedTests,
    failed: counts.numFailedTests,
  }),
);
if (browser) {
  runTests<{ stats: Record<string, number> }>('playwright test --reporter=list,json', ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected,
  }));
}
rmSync(scratch, { recursive: true, force: true });

const skipped = [
  !browser && 'the browser tests: install Chrome or Chromium, or set LIKENESS_BROWSER',
  !process.env.LIKENESS_TEST_POSTGRES &&
    'the tests on a Postgres server: set LIKENESS_TEST_POSTGRES to its URL',
  !(process.env.LIKENESS_TEST_POSTGRES_BIN && process.env.LIKENESS_TEST_WEED) &&
    "the tests of several machines: set LIKENESS_TEST_POSTGRES_BIN to Postgres's programs and LIKENESS_TEST_WEED to SeaweedFS's",
  spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status !== 0 &&
    'the test of a full disk: it needs Linux with user namespaces',
].filter(Boolean);
for (const what of skipped) console.log(`Skipped ${what}.`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed > 0 || (process.env.LIKENESS_TEST_ALL && skipped.length > 0) ? 1 : 0);
