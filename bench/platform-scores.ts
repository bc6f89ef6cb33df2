// The FRGC-sized matrix through a real server, on the embedded database.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, quantile } from 'd3-array';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { spawnSync } from 'node:child_process';
import { startServer } from '../e2e/support/server';
import { likeness, type BenchCase } from './harness';
import { frgcShape, matrixInput } from './roc-inputs';

type Server = Awaited<ReturnType<typeof startServer>>;

const [CLIENTS, READING_SECONDS] = [50, 5];
const storedRoc =
  '{ project(slug: "bench") { scoreSets { nodes { algorithm { name } roc { auc eer points { far verificationRate } } } } } }';

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function waitForRoc({ api }: Server, args = ''): Promise<void> {
  for (;;) {
    const { scoreSets } = await api.project(
      'bench',
      `scoreSets { nodes { rocAnalysis${args} { run { failure { message } } result { auc } } } }`,
    );
    const { run, result } = scoreSets.nodes[0].rocAnalysis;
    if (run.failure) throw new Error(run.failure.message);
    if (result) return;
    await sleep(50);
  }
}

/** Measures on a new server that holds the matrix, given the seconds from its upload to its ROC. */
async function withMatrix(measure: (server: Server, seconds: number) => Promise<void> | void): Promise<void> {
  const [scores, probes, targets] = await matrixInput('matrix', frgcShape);
  const [node, ...args] = likeness(
    'import',
    'scores',
    scores,
    '--probes',
    probes,
    '--targets',
    targets,
    '--similarity',
    '--project',
    'bench',
  );
  const server = await startServer();
  try {
    const seconds = await secondsOf(async () => {
      const { status, stderr } = spawnSync(node, args, {
        env: { ...process.env, ...server.env },
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(stderr);
      await waitForRoc(server);
    });
    await measure(server, seconds);
  } finally {
    await server.stop();
  }
}

async function timeFilters(server: Server): Promise<void> {
  const filters = [
    'where: [{ attribute: "sex", values: ["male"] }]',
    'where: [{ attribute: "sex", values: ["female"], side: TARGET }]',
    'sharing: ["sex"]',
  ];
  for (const filter of filters) {
    console.log(
      `${(await secondsOf(() => waitForRoc(server, `(filter: { ${filter} })`))).toFixed(2)} s  ${filter}`,
    );
  }
}

async function timeReaders({ api, url, token }: Server): Promise<void> {
  // Plain HTTP, since fetch would spend more of the two cores on asking than the server does on answering.
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  const agent = new Agent({ keepAlive: true });
  const ask = (): Promise<string> =>
    new Promise((resolve, reject) => {
      request(`${url}/graphql`, { method: 'POST', headers, agent }, (response) => resolve(text(response)))
        .on('error', reject)
        .end(JSON.stringify({ query: storedRoc }));
    });
  const expected = await ask();
  for (let seed = 2; seed < 30; seed++)
    await api.project('bench', `scoreSets { nodes { roc(seed: ${seed}) { auc } } }`);

  const milliseconds: number[] = [];
  const end = performance.now() + READING_SECONDS * 1000;
  async function client(): Promise<void> {
    while (performance.now() < end) {
      const start = performance.now();
      if ((await ask()) !== expected) throw new Error('A client got another answer.');
      milliseconds.push(performance.now() - start);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  agent.destroy();
  const { runs } = await api.project('bench', 'runs(status: [RUNNING]) { totalCount }');
  if (runs.totalCount === 0) throw new Error('The worker was not busy throughout.');
  const [p50, p95] = [median(milliseconds), quantile(milliseconds, 0.95)].map((time) => time?.toFixed(0));
  console.log(`${milliseconds.length} reads of ${expected.length} bytes: median ${p50} ms, p95 ${p95} ms`);
}

export const cases: BenchCase[] = [
  {
    name: 'upload-matrix',
    about: 'from uploading 128 million scores until their ROC can be read (target: 10 s)',
    run: () => withMatrix((_server, seconds) => console.log(`${seconds.toFixed(2)} s`)),
  },
  {
    name: 'filter-matrix',
    about: 'the ROC of that matrix under a new filter (target: 2 s)',
    run: () => withMatrix(timeFilters),
  },
  {
    name: 'read-stored-roc',
    about: `${CLIENTS} clients read a stored ROC while the worker is busy (target: p95 100 ms)`,
    run: () => withMatrix(timeReaders),
  },
];
