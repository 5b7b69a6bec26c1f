/** The wasm core in Node, for the benchmarks and the tests. */

import { readFileSync } from "node:fs";
import type { FrameRequest } from "../generated/types";
import type * as Importer from "../generated/importer/core";
import type * as Glue from "../generated/wasm/core";

type Instance<Module> = Module & { memory: WebAssembly.Memory };
type Startable = { initSync(from: { module: BufferSource }): { memory: WebAssembly.Memory } };

export type Core = Instance<typeof Glue>;

/** Asks for a step's words and totals, with next to no picture. */
export function wordsAt(step: number): FrameRequest {
  return {
    position: { step, part: null },
    window: { corner: [0, 0], columns: 1, rows: 1, stride: 1, zoom: 1 },
    numbers: false,
    trail: false,
    rows: 100,
    pointed: null,
    panel: "list",
  };
}

const GENERATED = new URL("../generated/", import.meta.url);

let instances = 0;

/** Each call gives a new instance, with memory of its own. */
async function load<Module extends Startable>(
  name: string,
  generated: URL = GENERATED,
): Promise<Instance<Module>> {
  const folder = new URL(`${name}/`, generated);
  const glue: Module = await import(`${folder.href}core.js?instance=${instances++}`);
  const { memory } = glue.initSync({ module: readFileSync(new URL("core_bg.wasm", folder)) });
  return { ...glue, memory };
}

export function loadCore(module: "wasm" | "small" = "wasm", generated?: URL): Promise<Core> {
  return load<typeof Glue>(module, generated);
}

export function loadImporter(): Promise<Instance<typeof Importer>> {
  return load<typeof Importer>("importer");
}
