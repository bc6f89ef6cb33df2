import { readFileSync } from 'node:fs';

const compiled = new Map<string, WebAssembly.Module>();

export interface Kernel {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
}

/** A fresh instance, whose memory goes when it does. */
export function startKernel<Exports extends Kernel>(
  name: string,
  imports: WebAssembly.ModuleImports = {},
): Exports {
  const module = compiled.getOrInsertComputed(
    name,
    () => new WebAssembly.Module(readFileSync(new URL(import.meta.resolve(`#dist/wasm/${name}.wasm`)))),
  );
  return new WebAssembly.Instance(module, { [`${name}.kernel`]: imports }).exports as unknown as Exports;
}
