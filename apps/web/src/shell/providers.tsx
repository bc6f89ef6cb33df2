'use client';
import { MantineProvider } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { Suspense, type ReactNode } from 'react';
import { RequestError } from '../api/request';
import { Loading } from '../blocks/states';
import { cssVariables, theme } from './theme';

// The server is often on this computer, so being offline is no reason to wait.
const client = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && error instanceof RequestError && error.status === undefined,
    },
    mutations: { networkMode: 'always' },
  },
});

export function Providers({ children }: { children: ReactNode }): ReactNode {
  // Every page depends on the address and the API, so none is rendered during the build.
  const inBrowser = useMounted();
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <QueryClientProvider client={client}>
        <Notifications />
        <ModalsProvider>
          <Suspense fallback={<Loading />}>{inBrowser && children}</Suspense>
        </ModalsProvider>
      </QueryClientProvider>
    </MantineProvider>
  );
}
