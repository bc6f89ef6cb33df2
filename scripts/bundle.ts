// Builds the command line, its threads and its WebAssembly kernels into dist/.
import { chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

function sourcesEndingIn(suffix: string): string[] {
  return ['apps/api', 'apps/cli', 'apps/worker', 'libs'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith(suffix))
      .map((file) => join(folder, file)),
  );
}

async function bundleScripts(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: object };
  await build({
    entryPoints: [
      { in: 'apps/cli/src/main.ts', out: 'likeness' },
      ...sourcesEndingIn('.thread.ts').map((file) => ({
        in: file,
        out: `threads/${basename(file, '.thread.ts')}`,
      })),
    ],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node26',
    tsconfig: 'tsconfig.json',
    // Small libraries are devDependencies and are bundled, so that a command starts by reading few files.
    external: Object.keys(dependencies),
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
  chmodSync('dist/likeness.js', 0o755);
}

async function compileKernel(file: string): Promise<void> {
  const { main } = await import('assemblyscript/asc');
  const output = `dist/wasm/${basename(file, '.kernel.ts')}.wasm`;
  const options = [
    '-O3',
    '--noAssert',
    '--runtime',
    'stub',
    '--enable',
    'simd,relaxed-simd',
    '--use',
    'abort=',
  ];
  const { error } = await main([file, '--outFile', output, ...options], { stderr: process.stderr });
  if (error) throw error;
}

for (const folder of ['chunks', 'threads', 'wasm'])
  rmSync(join('dist', folder), { recursive: true, force: true });
await bundleScripts();
for (const file of sourcesEndingIn('.kernel.ts')) await compileKernel(file);
