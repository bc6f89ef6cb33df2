'use client';
import { Code, Paper, useComputedColorScheme } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Page, useProject } from '../blocks';

const bundle = '/generated/graphiql';

function loadBundle(): Promise<typeof import('./graphiql')> {
  return import(/* turbopackIgnore: true */ `${bundle}.js`);
}

function Explorer(): ReactNode {
  const { slug } = useProject();
  const theme = useComputedColorScheme();
  const holder = useRef<HTMLDivElement>(null);
  const { mount } = useSuspenseQuery({ queryKey: [bundle], queryFn: loadBundle }).data;
  useEffect(() => mount(holder.current as HTMLElement, slug, theme), [mount, slug, theme]);
  return <Paper ref={holder} withBorder h="calc(100dvh - 210px)" mih={420} style={{ overflow: 'hidden' }} />;
}

export function ExplorerPage(): ReactNode {
  return (
    <Page
      title="Query explorer"
      description={
        <>
          Everything on these pages is also at <Code>POST /graphql</Code>. Try a query here, then paste it
          into a script.
        </>
      }
    >
      <link rel="stylesheet" href={`${bundle}.css`} precedence="explorer" />
      <Explorer />
    </Page>
  );
}
