/** The worker that runs Python, with Pyodide. The build puts it beside Pyodide's files. */

import type { PyodideAPI } from "pyodide";
import runner from "../../../../../crates/judge/src/runner.py?raw";
import { type Exchange, serve, tell } from "./exchange";
import type { Order } from "./messages";

/** The size of the files that Pyodide fetches. The build measures it. */
declare const PYTHON_BYTES: number | undefined;

const SIGINT = 2;
/** An interrupted program has this long to end, before it is interrupted again. */
const PAUSE_MILLISECONDS = 200;
const FOLDER = "/home/pyodide/work";

/** Forgets the modules of the last run, and serves the judge. */
const SERVE = `
import importlib, shutil, sys, types
runner = sys.modules["wayfront_runner"] = types.ModuleType("wayfront_runner")
exec(RUNNER, runner.__dict__)
importlib.invalidate_caches()
before, paths = set(sys.modules), list(sys.path)
try:
    runner.Runner(lambda line, _: hear(line), PATH, KIND, NAME).serve()
finally:
    sys.path[:] = paths
    for name in set(sys.modules) - before:
        module = sys.modules[name]
        places = [vars(module).get("__file__") or "", *vars(module).get("__path__", [])]
        if any(place.startswith(FOLDER) for place in places):
            del sys.modules[name]
    shutil.rmtree(FOLDER)
`;

/** Pyodide tells nothing of its progress, so what it fetches is counted on the way. */
function countFetches(): void {
  const [plain, total] = [fetch, typeof PYTHON_BYTES === "number" ? PYTHON_BYTES : Infinity];
  let fetched = 0;
  const count = (chunk: Uint8Array, stream: TransformStreamDefaultController): void => {
    fetched += chunk.length;
    tell({ kind: "loading", done: Math.min(1, fetched / total) });
    stream.enqueue(chunk);
  };
  globalThis.fetch = async (...given) => {
    // Pyodide only logs a failure to fetch its wasm, and then waits for ever.
    const response = await plain(...given).catch(() => undefined);
    if (response?.ok)
      return new Response(
        response.body?.pipeThrough(new TransformStream({ transform: count })),
        response,
      );
    const message = "Python could not be loaded. Check the connection, and try again.";
    tell({ kind: "failure", message });
    throw new Error(message);
  };
}

async function load(): Promise<PyodideAPI> {
  const indexURL = new URL(import.meta.env.DEV ? "/node_modules/pyodide/" : ".", location.href)
    .href;
  const plain = fetch;
  countFetches();
  const pyodide: typeof import("pyodide") = await import(
    /* @vite-ignore */ `${indexURL}pyodide.mjs`
  );
  // With this seed, the order of a set is the same in every run.
  const python = await pyodide.loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
  globalThis.fetch = plain;
  return python;
}

/** Where each file goes. One that the main file imports as `package.name` also goes into that folder. */
function places({ main, helpers }: Order["program"]): [string, string][] {
  const packaged = [...main.text.matchAll(/^\s*(?:from|import) (\w+)\.(\w+)/gm)];
  const copies = helpers.flatMap(({ name, text }) =>
    packaged
      .filter(([, , module]) => `${module}.py` === name)
      .map(([, folder]): [string, string] => [`${folder}/${name}`, text]),
  );
  return [...[main, ...helpers].map(({ name, text }): [string, string] => [name, text]), ...copies];
}

function run(python: PyodideAPI, { program }: Order, exchange: Exchange): void {
  for (const [name, text] of places(program)) {
    python.FS.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${FOLDER}/${name}`, text);
  }
  // Python reads the first element now and then. Reading the clock there needs no shared memory.
  const signals = new Proxy(new Uint8Array(1), {
    get(): number {
      if (performance.now() < exchange.deadline) return 0;
      exchange.deadline = performance.now() + PAUSE_MILLISECONDS;
      return SIGINT;
    },
    set: () => true,
  });
  python.setInterruptBuffer(signals);
  const globals = python.toPy({
    RUNNER: runner,
    FOLDER,
    PATH: `${FOLDER}/${program.main.name}`,
    KIND: program.kind,
    NAME: program.functionName,
    hear: exchange.hear,
  });
  python.runPython(SERVE, { globals });
  globals.destroy();
  exchange.deadline = Infinity;
}

let loading: Promise<PyodideAPI> | undefined;

serve(async () => {
  const python = await (loading ??= load());
  return (order, exchange) => run(python, order, exchange);
});
