import type { Frame, LegendEntry } from './figure';
import type { Pen } from './pens';
import { fontSize, shortened, textWidth, wrapped } from './text';
import type { Theme } from './theme';

type Attributes = Record<string, string | number | undefined>;

export const padding = 16;

/** An SVG that is filled from the top down. */
export class Sheet {
  readonly svg: SVGSVGElement;
  top = padding;

  constructor(
    private readonly document: Document,
    private readonly width: number,
    private readonly theme: Theme,
  ) {
    this.svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  }

  add(tag: string, attributes: Attributes, text?: string): SVGElement {
    const element = this.document.createElementNS('http://www.w3.org/2000/svg', tag);
    setAttributes(element, attributes);
    if (text !== undefined) element.textContent = text;
    this.svg.appendChild(element);
    return element;
  }

  paragraph(text: string, size: number, attributes: Attributes, width = this.width): void {
    for (const line of wrapped(text, width, attributes['font-weight'] ? size * 1.06 : size)) {
      this.add('text', { x: padding, y: this.top + size, 'font-size': size, ...attributes }, line);
      this.top += Math.round(size * 1.4);
    }
  }

  legend(entries: LegendEntry[], penFor: Frame['penFor']): void {
    const [keyWidth, gap, lineHeight] = [30, 16, 20];
    let left = 0;
    this.top += 6;
    for (const entry of entries) {
      const label = shortened(entry.label, this.width - keyWidth);
      if (left > 0 && left + keyWidth + textWidth(label) > this.width) {
        left = 0;
        this.top += lineHeight;
      }
      this.key(penFor(entry.style), entry.shape, padding + left, this.top + 8);
      this.add('text', { x: padding + left + keyWidth, y: this.top + fontSize, fill: this.theme.ink }, label);
      left += keyWidth + textWidth(label) + gap;
    }
    this.top += lineHeight;
  }

  private key({ colour, dash, width }: Pen, shape: LegendEntry['shape'], x: number, y: number): void {
    const outline = { stroke: colour, 'stroke-width': width, 'stroke-dasharray': dash };
    if (shape === 'area')
      this.add('rect', { x, y: y - 5, width: 24, height: 10, fill: colour, 'fill-opacity': 0.2, ...outline });
    else this.add('line', { x1: x, x2: x + 24, y1: y, y2: y, ...outline });
  }
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
}
