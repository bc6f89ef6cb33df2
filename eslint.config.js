import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const libraries = ['stats', 'formats', 'store', 'faces', 'analyses', 'collections', 'demo', 'figures'];

const mayImport = {
  stats: [],
  formats: [],
  store: ['formats', 'faces', 'analyses'],
  faces: ['stats', 'formats'],
  analyses: ['stats', 'faces', 'formats'],
  collections: ['stats', 'formats', 'faces', 'analyses', 'store'],
  demo: ['stats', 'faces', 'formats'],
  figures: ['analyses', 'formats'],
  api: libraries,
  worker: libraries,
  cli: [...libraries, 'api', 'worker'],
  web: ['figures'],
  e2e: libraries,
  bench: libraries,
  scripts: ['store'],
};

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

/** Nx tags cannot tell a type import from a value import, so this narrows an allowed edge to types. */
function typesOnly(files, ...sources) {
  const patterns = [{ group: sources.map((library) => `@likeness/${library}/*`), allowTypeImports: true }];
  return {
    files,
    ignores: tests,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores([
    'dist',
    '.nx',
    '**/.next',
    '**/generated',
    'apps/web/out',
    '**/next-env.d.ts',
    'test-results',
  ]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    plugins: { '@nx': nx },
    languageOptions: { globals: { console: 'readonly', process: 'readonly' } },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // Benchmarks start servers as the tests do.
          allow: ['../e2e/support/**'],
          checkDynamicDependenciesExceptions: ['@likeness/**'],
          depConstraints: Object.entries(mayImport).map(([sourceTag, onlyDependOnLibsWithTags]) => ({
            sourceTag,
            onlyDependOnLibsWithTags,
          })),
        },
      ],
    },
  },
  typesOnly(['libs/{faces,analyses,demo}/**'], 'formats'),
  typesOnly(['libs/figures/**'], 'analyses'),
  typesOnly(['libs/store/**'], 'formats', 'faces', 'analyses'),
  {
    files: ['{apps,libs}/*/src/**/*.{ts,tsx}', '{scripts,bench}/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
    },
  },
  { files: ['apps/web/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  {
    files: tests,
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression > MemberExpression[object.name='fc'][property.name='assert']",
          message: 'Await it, or the test ends before the property is checked.',
        },
      ],
    },
  },
);
