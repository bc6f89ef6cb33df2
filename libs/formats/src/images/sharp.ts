import { createRequire } from 'node:module';
import type Sharp from 'sharp';

// Its CommonJS build loads faster than its ES modules.
export const sharp = createRequire(import.meta.url)('sharp') as typeof Sharp;

// Each photo is read once, so a cache would only hold memory.
sharp.cache(false);
