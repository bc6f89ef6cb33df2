import { createRequire } from 'node:module';
import type Sharp from 'sharp';

let loaded: typeof Sharp | undefined;

/** Loaded when first needed, which in a study of small JPEGs is never. */
export function loadSharp(): typeof Sharp {
  if (loaded) return loaded;
  // Its CommonJS build loads faster than its ES modules.
  loaded = createRequire(import.meta.url)('sharp') as typeof Sharp;
  // Each photo is read once, so a cache would only hold memory.
  loaded.cache(false);
  return loaded;
}
