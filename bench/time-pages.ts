import { median } from 'd3-array';
import type { Api } from '../e2e/support/api';

const LIMIT_MS = 300;

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** Prints how long each page's fields of a project take, and fails if one is too slow. */
export async function timePages(api: Api, project: string, pages: Record<string, string>): Promise<void> {
  const medians: Record<string, { ms: number }> = {};
  for (const [name, fields] of Object.entries(pages)) {
    const times: number[] = [];
    while (times.length < 7) times.push(await millisecondsOf(() => api.project(project, fields)));
    medians[name] = { ms: median(times) as number };
  }
  console.table(medians);
  if (Object.values(medians).some(({ ms }) => ms > LIMIT_MS))
    throw new Error(`A page took over ${LIMIT_MS} ms.`);
}
