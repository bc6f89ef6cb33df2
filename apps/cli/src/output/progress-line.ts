/** Shows a percentage on a terminal, and clears it at the end. */
export function progressLine(label: string): (fraction: number) => void {
  const { stderr } = process;
  return (fraction) => {
    if (!stderr.isTTY) return;
    if (fraction < 1) stderr.write(`${label}: ${Math.floor(100 * fraction)}%`);
    stderr.clearLine(1);
    stderr.cursorTo(0);
  };
}
