import type { CodegenConfig } from '@graphql-codegen/cli';

export default {
  schema: 'apps/api/schema.graphql',
  documents: ['apps/web/src/**/*.{ts,tsx}', '!apps/web/src/generated/**'],
  generates: {
    'apps/web/src/generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: 'string',
        enumsAsTypes: true,
        useTypeImports: true,
        scalars: { DateTime: 'string', DateTimeISO: 'string', JSON: 'unknown', SafeInt: 'number' },
      },
    },
  },
} satisfies CodegenConfig;
