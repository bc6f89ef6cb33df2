import type { Size } from '@likeness/formats/data';

/** Decoded photos that wait their turn may hold about this many pixels. */
const PIXELS_AHEAD = 6_000_000;
const MOST_AHEAD = 32;

/** How many of these photos to load ahead. */
export function photosAhead(photos: Size[]): number {
  const largest = photos.reduce((most, { width, height }) => Math.max(most, width * height), 1);
  return Math.min(MOST_AHEAD, Math.ceil(PIXELS_AHEAD / largest));
}

/** Yields each item with what `load` makes of it, in order, while the next few load in the background. */
export async function* loadedInTurn<Item, Loaded>(
  items: Item[],
  load: (item: Item) => Promise<Loaded>,
  ahead = 3,
): AsyncGenerator<[Item, Loaded]> {
  const pending: Promise<Loaded>[] = [];
  let started = 0;
  for (const item of items) {
    while (pending.length <= ahead && started < items.length) {
      const loading = load(items[started++]);
      // A failure is thrown when its turn comes, and must not count as unhandled until then.
      loading.catch(() => {});
      pending.push(loading);
    }
    // Each step of a load starts from the event loop, which the caller's work would otherwise starve.
    await new Promise(setImmediate);
    yield [item, await (pending.shift() as Promise<Loaded>)];
  }
}
