import { themes } from '../figure';

const { ink, muted, faint, warning } = themes.light;

export const reportStyle = `
@page { margin: 18mm; }
body { max-width: 60rem; margin: 3rem auto; padding: 0 1.5rem; color: ${ink}; background: white;
  font: 16px/1.5 Arial, Helvetica, "Liberation Sans", sans-serif; overflow-wrap: break-word; }
h1 { margin: 0.2rem 0 1rem; font-size: 1.8rem; line-height: 1.2; }
h2 { margin: 2.2rem 0 0.5rem; padding-top: 0.8rem; border-top: 1px solid ${faint}; font-size: 1.2rem; break-after: avoid; }
h2 + p { break-after: avoid; }
.origin, figcaption { margin: 0; color: ${muted}; font-size: 0.85rem; }
.headline { padding-left: 1rem; border-left: 3px solid ${ink}; font-size: 1.2rem; }
.warning { padding: 0.4rem 0.8rem; border: 1px solid; border-radius: 4px; color: ${warning}; }
figure { margin: 1.2rem 0; break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; margin: auto; }
.images { display: grid; grid-template-columns: repeat(9, minmax(0, 1fr)); gap: 0.7rem; margin: 1rem 0; break-inside: avoid; }
.images figure { margin: 0; text-align: center; }
.images figcaption { font-size: 0.7rem; }
.images img { width: 100%; }
table { width: 100%; margin: 1.2rem 0; border-collapse: collapse; font-size: 0.88rem; font-variant-numeric: tabular-nums; }
table.short { break-inside: avoid; }
caption { padding-bottom: 0.3rem; font-weight: 600; text-align: left; break-after: avoid; }
thead { border-top: 1.5px solid; border-bottom: 1px solid; }
tbody { border-bottom: 1.5px solid; }
tr { break-inside: avoid; }
th, td { padding: 0.25rem 0.5rem; text-align: right; vertical-align: baseline; }
th:first-child, td:first-child, .words th, .words td { text-align: left; }
td:first-child { min-width: 7em; overflow-wrap: anywhere; }
.words td { overflow-wrap: anywhere; }
summary { cursor: pointer; }
@media print { details:not([open]) { display: none; } html { font-size: 10pt; } body { max-width: none; margin: 0; padding: 0; font-size: 1rem; } }
`;
