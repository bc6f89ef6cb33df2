import { plot } from '@observablehq/plot';
import type { Figure, Frame, Panel } from './figure';
import { pens } from './pens';
import { padding, setAttributes, Sheet } from './sheet';
import { fontFamily, fontSize, oneLine, shortened } from './text';
import { themes, type ThemeName } from './theme';

export interface DrawOptions {
  width?: number;
  theme?: ThemeName;
  simulated?: boolean;
  /** All the algorithms of a project in a fixed order, so that each keeps its colour from figure to figure. */
  algorithms?: readonly string[];
}

const panelGap = 24;
const markWidth = 116;

/** The width at which a figure is exported, whatever the size of the window. */
function printWidth({ panels }: Figure): number {
  return panels.length > 1 ? 1040 : 720;
}

/** One SVG that needs nothing else: its title, legend, labels and colours are all inside. */
export function drawFigure(figure: Figure, document: Document, options: DrawOptions = {}): SVGSVGElement {
  const { width = printWidth(figure), simulated = false } = options;
  const theme = themes[options.theme ?? 'light'];
  const inner = width - 2 * padding;
  const sheet = new Sheet(document, inner, theme);

  sheet.add('rect', { width: '100%', height: '100%', fill: theme.background });
  if (simulated) {
    const mark = { x: width - padding, y: padding + 14, 'text-anchor': 'end', 'font-weight': 700 };
    sheet.add('text', { ...mark, fill: theme.warning }, 'Simulated data');
  }
  sheet.paragraph(
    figure.title,
    15,
    { fill: theme.ink, 'font-weight': 700 },
    inner - (simulated ? markWidth : 0),
  );
  if (figure.caption) sheet.paragraph(figure.caption, fontSize, { fill: theme.muted });
  const penFor = pens(theme, options.algorithms);
  if (figure.legend?.length) sheet.legend(figure.legend, penFor);

  const columns = columnCount(figure.panels, inner);
  const frame = { width: Math.floor((inner - panelGap * (columns - 1)) / columns), theme, penFor };
  for (let first = 0; first < figure.panels.length; first += columns)
    drawRow(sheet, figure.panels.slice(first, first + columns), frame, document);

  const height = sheet.top + padding / 2;
  setAttributes(sheet.svg, {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': oneLine(simulated ? `${figure.title} (simulated data)` : figure.title),
    'font-family': fontFamily,
    'font-size': fontSize,
  });
  return sheet.svg;
}

/** As many as fit, evened out so that four panels make two rows of two. */
function columnCount(panels: Panel[], width: number): number {
  const fitting = Math.max(
    1,
    Math.floor(width / Math.max(...panels.map(({ minWidth = 400 }) => minWidth), 1)),
  );
  return Math.max(1, Math.ceil(panels.length / Math.ceil(Math.max(1, panels.length) / fitting)));
}

function drawRow(sheet: Sheet, panels: Panel[], frame: Frame, document: Document): void {
  const { width, theme } = frame;
  const top = sheet.top + (panels.some(({ title }) => title) ? 28 : 6);
  const heights = panels.map((panel, column) => {
    const left = padding + column * (width + panelGap);
    if (panel.title) {
      const heading = { x: left, y: top - 4, fill: theme.ink, 'font-weight': 700, 'font-size': 13 };
      sheet.add('text', heading, shortened(panel.title, width, 14));
    }
    const options = panel.plot(frame);
    const drawn = plot({ ...options, width, document, figure: false });
    // Plot's own style sheet would leak into a page, and its labels on groups are not valid ARIA.
    drawn.querySelector('style')?.remove();
    for (const labelled of drawn.querySelectorAll('[aria-label]')) labelled.removeAttribute('aria-label');
    const group = { color: theme.ink, fill: theme.ink, 'text-anchor': 'middle' };
    sheet.add('g', { ...group, transform: `translate(${left},${top})` }).append(...drawn.childNodes);
    return options.height;
  });
  sheet.top = top + Math.max(...heights);
}
