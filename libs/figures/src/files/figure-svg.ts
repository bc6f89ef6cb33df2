import { parseHTML } from 'linkedom';
import { drawFigure, type DrawOptions, type Figure } from '../figure';
import { escaped } from './escaped';

/** linkedom writes HTML, in which an attribute may hold a bare `<` or `&`. An SVG file must be XML. */
function toXml(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escaped(node.textContent ?? '');
  const { localName, attributes, childNodes } = node as Element;
  const pairs = Array.from(attributes, ({ name, value }) => ` ${name}="${escaped(value)}"`).join('');
  return `<${localName}${pairs}>${Array.from(childNodes, toXml).join('')}</${localName}>`;
}

export function figureSvg(figure: Figure, options?: DrawOptions): string {
  const svg = drawFigure(figure, parseHTML('<html></html>').document, options);
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return toXml(svg);
}
