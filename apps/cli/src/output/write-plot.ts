import type { Figure } from '@likeness/figures/figure';

/** The plotting code is large, so it loads only when a plot is asked for. */
export async function writePlot(
  path: string | undefined,
  draw: (plots: typeof import('@likeness/figures/plots')) => Figure,
  { simulated = false } = {},
): Promise<void> {
  if (path === undefined) return;
  const { writeFigure } = await import('@likeness/figures/files');
  await writeFigure(draw(await import('@likeness/figures/plots')), path, { simulated });
}
