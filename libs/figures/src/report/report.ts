import { createHash } from 'node:crypto';
import { groups } from 'd3-array';
import type { Figure } from '../figure';
import { figureSvg } from '../files/figure-svg';
import { count } from '../numbers';
import type { Table } from '../table';
import { html, Markup } from './html';
import { reportStyle } from './report-style';

export interface ReportTable extends Table {
  caption: string;
  /** Its cells are words, so they are aligned to the left. */
  words?: boolean;
  /** Shown, and printed, only once the reader opens it. */
  folded?: boolean;
}

export interface ReportImage {
  /** Each person's images start a row. */
  identity?: string;
  caption: string;
  type: 'image/png' | 'image/jpeg' | 'image/webp';
  bytes: Uint8Array;
}

export interface ReportSection {
  heading?: string;
  paragraphs?: readonly string[];
  figures?: readonly Figure[];
  images?: readonly ReportImage[];
  tables?: readonly ReportTable[];
}

export interface Report {
  title: string;
  headline: string;
  sections: readonly ReportSection[];
  methods: string;
  simulated?: boolean;
}

/** What someone needs to get the same result again. */
interface Provenance {
  project?: string;
  simulated?: boolean;
  /** Whether the data has changed since the result was computed. */
  outOfDate?: boolean;
  seed?: number | null;
  methodVersion?: number;
  parameters?: object;
  inputs: readonly { name: string; hash: string }[];
  /** All the project's algorithms, so that each has the colour that it has on the dashboard. */
  algorithms?: readonly string[];
}

function tableMarkup({ caption, columns, rows, words, folded }: ReportTable): Markup {
  // prettier-ignore
  const table = html`<table class="${words && 'words'} ${rows.length <= 20 && 'short'}"><caption>${caption}</caption>
<thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${String(cell ?? '–')}</td>`)}</tr>\n`)}</tbody></table>\n`;
  // prettier-ignore
  return folded ? html`<details><summary>${caption}</summary>${table}</details>` : table;
}

function imageMarkup({ caption, type, bytes }: ReportImage): Markup {
  const source = `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
  // prettier-ignore
  return html`<figure><img src="${source}" alt=""><figcaption>${caption}</figcaption></figure>`;
}

function sectionMarkup(section: ReportSection, { simulated, algorithms }: Provenance): Markup {
  const { heading, paragraphs = [], figures = [], images = [], tables = [] } = section;
  // prettier-ignore
  return html`<section>${heading && html`<h2>${heading}</h2>`}
${paragraphs.map((text) => html`<p>${text}</p>\n`)}
${figures.map((figure) => html`<figure>${new Markup(figureSvg(figure, { simulated, algorithms }))}</figure>\n`)}
${groups(images, ({ identity }) => identity).map(([, own]) => html`<div class="images">${own.map(imageMarkup)}</div>`)}
${tables.filter(({ rows }) => rows.length > 0).map(tableMarkup)}</section>\n`;
}

/** A study's thousand photos would fill fifty pages, so one hash stands for them all and the list is folded. */
function inputTables(inputs: Provenance['inputs']): ReportTable[] {
  const rows = inputs.map(({ name, hash }) => [name, hash]);
  const table = { caption: 'Inputs', words: true, columns: ['Input', 'SHA-256'], rows };
  if (inputs.length <= 20) return [table];
  const lines = inputs.map(({ hash }) => `${hash}\n`).sort();
  const ofAll = createHash('sha256').update(lines.join('')).digest('hex');
  return [
    { ...table, rows: [[`The sorted hashes of all ${count(inputs.length)}, one a line`, ofAll]] },
    { ...table, caption: 'Each input', folded: true },
  ];
}

function provenanceSection({ seed, methodVersion, parameters, inputs }: Provenance): ReportSection {
  const settings = Object.entries({ ...parameters, seed, 'method version': methodVersion })
    .filter(([, value]) => value != null)
    .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]);
  return {
    heading: 'Reproducing this result',
    paragraphs: ['The same inputs, settings and seed give the same numbers.'],
    tables: [
      { caption: 'Settings', words: true, columns: ['Setting', 'Value'], rows: settings },
      ...inputTables(inputs),
    ],
  };
}

/** One file with no script, which loads nothing. */
export function reportHtml(report: Report, provenance: Provenance): string {
  const { title, headline, methods } = report;
  const simulated = report.simulated || provenance.simulated;
  const sections = [
    ...report.sections,
    { heading: 'Methods', paragraphs: [methods] },
    provenanceSection(provenance),
  ];
  // prettier-ignore
  return html`<!doctype html>
<html lang="en-GB"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}${simulated && ' (simulated data)'}</title>
<style>${new Markup(reportStyle)}</style></head>
<body><main>
<p class="origin">Likeness report${provenance.project && ` · ${provenance.project}`}</p>
<h1>${title}</h1>
${simulated && html`<p class="warning"><strong>Simulated data.</strong> These numbers describe no real people or algorithms.</p>`}
${provenance.outOfDate && html`<p class="warning"><strong>Out of date.</strong> The inputs have changed since this was computed.</p>`}
<p class="headline">${headline}</p>
${sections.map((section) => sectionMarkup(section, { ...provenance, simulated }))}</main></body></html>
`.text;
}
