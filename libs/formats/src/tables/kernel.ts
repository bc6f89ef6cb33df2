import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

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
  const module =
    compiled.get(name) ??
    new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(`#dist/wasm/${name}.wasm`)));
  compiled.set(name, module);
  return new WebAssembly.Instance(module, { [`${name}.kernel`]: imports }).exports as unknown as Exports;
}
