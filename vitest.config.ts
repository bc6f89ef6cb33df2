import { defineConfig } from 'vitest/config';

const serverUrl = process.env.LIKENESS_TEST_POSTGRES;
const hasCluster = process.env.LIKENESS_TEST_POSTGRES_BIN && process.env.LIKENESS_TEST_WEED;

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@likeness\/(\w+)\/([\w-]+)$/, replacement: `${import.meta.dirname}/libs/$1/src/$2/index.ts` },
      { find: /^@likeness\/(\w+)$/, replacement: `${import.meta.dirname}/apps/$1/src/index.ts` },
    ],
  },
  test: {
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ['scripts/testing/seed-properties.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{apps,libs}/*/src/**/*.test.ts', 'e2e/cli/**/*.test.ts', 'bench/*.test.ts'],
        },
      },
      {
        extends: true,
        test: { name: 'cluster', include: hasCluster ? ['e2e/cluster/**/*.test.ts'] : [] },
      },
      { extends: true, test: { name: 'embedded', include: ['e2e/api/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'postgres',
          include: serverUrl ? ['e2e/api/**/*.test.ts'] : [],
          env: { LIKENESS_TEST_DATABASE: 'postgres' },
        },
      },
    ],
  },
});
