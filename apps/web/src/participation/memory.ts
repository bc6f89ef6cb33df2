const unstored = new Map<string, unknown>();

/** What outlives a reload. Where a browser forbids storage, it lasts as long as the page. */
export function recall<Value>(name: string): Value | null {
  if (unstored.has(name)) return unstored.get(name) as Value | null;
  try {
    return JSON.parse(localStorage.getItem(`likeness ${name}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`likeness ${name}`);
    else localStorage.setItem(`likeness ${name}`, JSON.stringify(value));
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
