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
  items: Iterable<Item>,
  load: (item: Item) => Promise<Loaded>,
  ahead = 3,
): AsyncGenerator<[Item, Loaded]> {
  const pending: Promise<[Item, Loaded]>[] = [];
  for (const item of items) {
    const loading = load(item).then((loaded): [Item, Loaded] => [item, loaded]);
    // A failure is thrown when its turn comes, and must not count as unhandled until then.
    loading.catch(() => {});
    if (pending.push(loading) <= ahead) continue;
    // Each step of a load starts from the event loop, which the caller's work would otherwise starve.
    await new Promise(setImmediate);
    yield* pending.splice(0, 1);
  }
  yield* pending;
}
