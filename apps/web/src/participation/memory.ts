const held = new Map<string, unknown>();

/** What outlives a reload. Where a browser forbids storage, it lasts as long as the page. */
export function recall<Value>(name: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(`likeness ${name}`) ?? 'null') ?? held.get(name) ?? null;
  } catch {
    return (held.get(name) as Value) ?? null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`likeness ${name}`);
    else localStorage.setItem(`likeness ${name}`, JSON.stringify(value));
  } catch {
    held.set(name, value);
  }
}
