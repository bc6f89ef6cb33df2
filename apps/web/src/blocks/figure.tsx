import { drawFigure, pngScale, type Figure as FigureDefinition } from '@likeness/figures/figure';
import { Box, Group, Paper, useComputedColorScheme } from '@mantine/core';
import { useElementSize, useMergedRef } from '@mantine/hooks';
import { useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { graphql, useOptionalData } from '../api';
import { DownloadButton } from './download-button';
import { useProject } from './project';
import { fileName, saveFile, saveTable } from './save-file';

const AlgorithmOrder = graphql(`
  query AlgorithmOrder($project: String!) {
    project(slug: $project) {
      algorithms(first: 1000) {
        nodes {
          name
        }
      }
    }
  }
`);

async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * pngScale, image.height * pngScale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** Draws a figure to fit its place. Downloads are always light and of print size. */
export function Figure({ figure, children }: { figure: FigureDefinition; children?: ReactNode }): ReactNode {
  const { simulated } = useProject();
  const theme = useComputedColorScheme();
  const { ref, width } = useElementSize<HTMLDivElement>();
  const holder = useRef<HTMLDivElement>(null);

  const { data, isPending } = useOptionalData(AlgorithmOrder, {});
  const algorithms = useMemo(() => data?.project?.algorithms.nodes.map(({ name }) => name), [data]);

  useLayoutEffect(() => {
    if (width === 0 || isPending) return;
    holder.current?.replaceChildren(
      drawFigure(figure, document, { width: Math.max(360, width), theme, simulated, algorithms }),
    );
  }, [algorithms, figure, isPending, simulated, theme, width]);

  function svgFile(): Blob {
    const text = new XMLSerializer().serializeToString(
      drawFigure(figure, document, { simulated, algorithms }),
    );
    return new Blob([text], { type: 'image/svg+xml' });
  }

  const { title, table } = figure;
  return (
    <Paper component="figure" withBorder m={0} p={4} miw={0}>
      <Box
        ref={useMergedRef(ref, holder)}
        className="figure"
        maw={figure.panels.length > 1 ? undefined : 860}
        mx="auto"
        mih={120}
      />
      {children && <Box p="md">{children}</Box>}
      <Group justify="flex-end" gap={2} p={4}>
        <DownloadButton format="SVG" of={title} save={() => saveFile(fileName(title, 'svg'), svgFile())} />
        <DownloadButton
          format="PNG"
          of={title}
          save={async () => saveFile(fileName(title, 'png'), await toPng(svgFile()))}
        />
        <DownloadButton format="CSV" of={title} save={() => saveTable(title, table, simulated)} />
      </Group>
    </Paper>
  );
}
