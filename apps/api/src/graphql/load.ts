import type { Transaction } from '@likeness/store/database';
import DataLoader from 'dataloader';
import type { Context } from '../server/context';

type Fetch<Key, Value> = (db: Transaction, keys: Key[], context: Context) => Promise<Map<Key, Value>>;

/** Gathers what a request's rows ask of `fetch`, a module-level function, into one query. */
export function load<Key, Value>(
  context: Context,
  fetch: Fetch<Key, Value>,
  key: Key,
): Promise<Value | undefined> {
  let loader = context.loaders.get(fetch);
  if (!loader) {
    loader = new DataLoader(async (keys) => {
      const values = await fetch(context.db, keys as Key[], context);
      return keys.map((each) => values.get(each as Key));
    });
    context.loaders.set(fetch, loader);
  }
  return loader.load(key) as Promise<Value | undefined>;
}

export function byId<Row extends { id: unknown }>(rows: Row[]): Map<Row['id'], Row> {
  return new Map(rows.map((row) => [row.id, row]));
}
