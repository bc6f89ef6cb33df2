/** Two answers lie under the two index fingers; more are numbered. */
export function answerKeys(scale: string[]): string[] {
  return scale.length === 2 ? ['F', 'J'] : scale.map((_, index) => String(index + 1));
}

/** From 0, or -1. The key's place counts too, as some layouts need Shift for digits and some have no Latin letters. */
export function answerPressed(scale: string[], event: KeyboardEvent): number {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return -1;
  const keys = answerKeys(scale);
  const typed = keys.indexOf(event.key.toUpperCase());
  return typed >= 0 ? typed : keys.indexOf(event.code.replace(/^(Key|Digit|Numpad)/, ''));
}
