// Bundled apart from the dashboard; see bundle-explorer.ts.
import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { createRoot } from 'react-dom/client';

Object.assign(globalThis, {
  MonacoEnvironment: {
    getWorker: (_id: string, label: string) =>
      new Worker(`/generated/${['json', 'graphql'].includes(label) ? label : 'editor'}.worker.js`, {
        type: 'module',
      }),
  },
});

function example(project: string): string {
  return `# Ctrl+Enter runs the query.
# Ctrl+Space shows what can follow.
{
  project(slug: "${project}") {
    scoreSets {
      nodes {
        algorithm { name }
        roc { auc eer }
      }
    }
  }
}
`;
}

const transport = createTransport({
  url: '/graphql',
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
});

/** Returns the function that takes it down again. */
export function mount(element: HTMLElement, project: string, theme: 'light' | 'dark'): () => void {
  const root = createRoot(element);
  root.render(<GraphiQL transport={transport} defaultQuery={example(project)} forcedTheme={theme} />);
  return () => root.unmount();
}
