import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { pngScale, type DrawOptions, type Figure } from '../figure';
import { markedSimulated, toCsv } from '../table';
import { figureSvg } from './figure-svg';

class FigureFileError extends Error {
  readonly remedy = 'End the name with .svg or .png for the picture, or .csv for its numbers.';
}

async function figurePng(figure: Figure, options?: DrawOptions): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const svg = Buffer.from(figureSvg(figure, options));
  // An SVG's pixel is a point to sharp, and 1/96 inch to everything else.
  return sharp(svg, { density: 72 * pngScale })
    .withDensity(96 * pngScale)
    .png()
    .toBuffer();
}

function figureFile(figure: Figure, path: string, options: DrawOptions): string | Promise<Buffer> {
  switch (extname(path).toLowerCase()) {
    case '.svg':
      return `${figureSvg(figure, options)}\n`;
    case '.png':
      return figurePng(figure, options);
    case '.csv':
      return toCsv(options.simulated ? markedSimulated(figure.table) : figure.table);
    default:
      throw new FigureFileError(`A figure cannot be written to ${path}.`);
  }
}

/** The path's ending chooses the format. */
export async function writeFigure(figure: Figure, path: string, options: DrawOptions = {}): Promise<void> {
  await writeFile(path, await figureFile(figure, path, options));
}
