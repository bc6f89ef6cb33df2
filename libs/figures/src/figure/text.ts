// Figures are laid out with no browser to measure text, so widths are estimated, erring on the wide side.
// Arial and its metric twins are on every system, which keeps the estimate true.
export const fontFamily = 'Arial, Helvetica, "Liberation Sans", sans-serif';
export const fontSize = 12;

function ems(character: string): number {
  if (/[ijlft.,:;'′|!() I-]/.test(character)) return 0.33;
  if (/[⁻⁰¹²³⁴-⁹]/.test(character)) return 0.42;
  if (/[a-ln-vx-z\d_]/.test(character)) return 0.57;
  return /[A-LN-VX-ZÀ-ӿ]/.test(character) ? 0.76 : 1;
}

export function textWidth(text: string, size = fontSize): number {
  return [...text].reduce((width, character) => width + ems(character), 0) * size;
}

/** One line that XML accepts, whatever a user named the thing. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ');
}

/** Cuts from the middle, since long names tend to differ at their ends. */
export function shortened(text: string, width: number, size = fontSize): string {
  const characters = [...oneLine(text)];
  let result = characters.join('');
  for (let kept = Math.min(characters.length - 1, 300); kept > 1 && textWidth(result, size) > width; kept--) {
    const tail = Math.floor(kept / 2);
    result = `${characters.slice(0, kept - tail).join('')}…${characters.slice(-tail).join('')}`;
  }
  return result;
}

export function wrapped(text: string, width: number, size = fontSize): string[] {
  const lines: string[] = [];
  for (const word of oneLine(text).split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(shortened(word, width, size));
  }
  return lines;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
