// npm run bench [NAME…] runs the named cases, or all of them. An area's name, such as roc, runs its cases.
import type { BenchCase } from './harness';

const areas: Record<string, { cases: BenchCase[] }> = {
  roc: await import('./roc'),
  'platform-scores': await import('./platform-scores'),
  average: await import('./average'),
  studies: await import('./studies'),
  coverage: await import('./coverage'),
  verdicts: await import('./verdicts'),
  photos: await import('./photo-lists'),
  trials: await import('./trial-lists'),
};

const names = process.argv.slice(2);
const all = Object.entries(areas).flatMap(([area, { cases }]) => cases.map((one) => ({ area, ...one })));
const unknown = names.filter((name) => !all.some((one) => one.name === name || one.area === name));

if (unknown.length > 0) {
  console.error(`There is no case named ${unknown.join(' or ')}. The cases are:`);
  for (const { name, about } of all) console.error(`  ${name.padEnd(24)}${about}`);
  process.exit(1);
}

for (const { area, name, about, run } of all) {
  if (names.length > 0 && !names.includes(name) && !names.includes(area)) continue;
  console.log(`\n${name}: ${about}`);
  try {
    await run();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
