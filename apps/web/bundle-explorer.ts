// GraphiQL and its editor are larger than the rest of the dashboard together, and change only with their
// versions. Bundled apart, they stay out of the dashboard's build.
import { build } from 'esbuild';

await build({
  entryPoints: {
    graphiql: 'apps/web/src/explorer/graphiql.tsx',
    'editor.worker': 'monaco-editor/editor/editor.worker.js',
    'json.worker': 'monaco-editor/languages/features/json/json.worker.js',
    'graphql.worker': 'monaco-graphql/esm/graphql.worker.js',
  },
  outdir: 'apps/web/public/generated',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.ttf': 'dataurl' },
  logLevel: 'error',
});
