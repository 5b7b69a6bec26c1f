/** The page's end of the worker. The page keeps the scene, so a lost worker loses nothing. */

import type { Remote } from "comlink";
import type { Core } from "./chunk-types";
import { type Connection, connect } from "./connection";
import { hasChunk, loadChunk, preferences } from "../base/chunk-loader";
import { type Progress, type Scene, isLarge } from "./types";
import type { Api } from "./worker/api";
import type { FullApi } from "./worker/full";

/** A call was cut off because its worker crashed or was stopped. */
export class WorkerLost extends Error {
  /** Each chunk has its own copy of this class, so `instanceof` would not do. */
  static is(error: unknown): boolean {
    return error instanceof Error && "isCrash" in error;
  }

  constructor(readonly isCrash: boolean) {
    super(isCrash ? "the search stopped unexpectedly" : "the search was cancelled");
  }
}

/** Each has more than the one before it. The last has all of `FullApi`, and is the fastest. */
const CORES = ["small-core", "student-core", "full-core"] as const;
type CoreName = (typeof CORES)[number];

/** A larger core comes with the panels that show its frames. */
export async function loadCore(name: CoreName): Promise<Core> {
  const [core] = await Promise.all([loadChunk(name), name === "small-core" || loadChunk("core")]);
  return core;
}

/** The core to turn to when this one is not enough. */
function after(name: CoreName): CoreName {
  return name === "small-core" && preferences.core ? "student-core" : "full-core";
}

interface Running {
  connection?: Connection<FullApi>;
  api?: Promise<Remote<FullApi>>;
  core: CoreName;
  hasCity?: boolean;
  /** The rejecters of the calls that are under way. */
  waiting: Set<(reason: WorkerLost) => void>;
}

/** Gives `use` a worker of its own, so that a long job holds up no picture. */
export async function withEngine<T>(use: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = new Engine();
  return use(engine).finally(() => engine.stop());
}

function lacksCity({ core, hasCity }: Running): boolean {
  return core === "full-core" && !hasCity && hasChunk("city");
}

/** Gives a worker the built-in streets, once the page has them. */
async function supply(running: Running, api: Remote<FullApi>): Promise<Remote<FullApi>> {
  if (lacksCity(running)) {
    running.hasCity = true;
    await api.supplyCity((await loadChunk("city")).plan);
  }
  return api;
}

/** No event tells that a worker was killed, but its lock comes free. False where there are no locks, as over plain HTTP. */
function awaitEnd(api: Remote<Api>): Promise<boolean> {
  const name = `wayfront ${Math.random()}`;
  return api
    .hold(name)
    .then(() => navigator.locks.request(name, () => true))
    .catch(() => false);
}

export class Engine {
  /** The scene that a new worker must be given. */
  scene: () => Scene | undefined = () => undefined;
  onCrash: () => void = () => {};
  onProgress: (progress: Progress) => void = () => {};
  #running: Running | undefined;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** The text of a scene's file, even if a search ends this worker. A large map holds up no frame. */
  async write(scene: Scene): Promise<string> {
    const write = (engine: Engine): Promise<string> => engine.call((api) => api.write(scene));
    if (isLarge(scene.map) || this.#hasLargeMap) return withEngine(write);
    return write(this).catch((error: unknown) => {
      if (!WorkerLost.is(error)) throw error;
      return withEngine(write);
    });
  }

  /** Calls reach the worker in the order in which they are made. One is started if none runs. */
  call<T>(ask: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return this.#callWithChunks(ask);
  }

  /** As `call`, for what the small core cannot do. A larger one is fetched first, if need be. */
  async callFull<T>(ask: (api: Remote<FullApi>) => Promise<T>): Promise<T> {
    if (this.#bestCore === "small-core") await loadCore(after("small-core"));
    this.#retireLesser();
    return this.#callWithChunks(ask);
  }

  /** Call this when the map changes: a large one is worth the full core. */
  suitMap(): void {
    if (this.#hasLargeMap) this.#retireLesser();
  }

  stop(): void {
    if (this.#running) this.#lose(this.#running, false);
  }

  get #hasLargeMap(): boolean {
    const map = this.scene()?.map;
    return map !== undefined && isLarge(map);
  }

  /** The best that is at hand, or worth waiting for. */
  get #bestCore(): CoreName {
    if (this.#hasLargeMap) return "full-core";
    return CORES.findLast(hasChunk) ?? CORES[preferences.core === "student" ? 1 : 0];
  }

  /** A core says what it lacks only when it is asked for that, by the names in the wasm crate's `errors.rs`. */
  #callWithChunks<T>(ask: (api: Remote<FullApi>) => Promise<T>): Promise<T> {
    const running = (this.#running ??= { core: this.#bestCore, waiting: new Set() });
    const hadCity = hasChunk("city") && running.core === "full-core";
    return this.#call(running, ask).catch(async (error: unknown) => {
      const name = error instanceof Error && error.name;
      if (name === "MissingCity" && !hadCity)
        await Promise.all([loadCore("full-core"), loadChunk("city")]);
      else if (name === "MissingCore" && running.core !== "full-core")
        await loadCore(after(running.core));
      else throw error;
      this.#retireLesser();
      return this.#callWithChunks(ask);
    });
  }

  #call<T>(running: Running, ask: (api: Remote<FullApi>) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      running.waiting.add(reject);
      if (lacksCity(running)) running.api &&= running.api.then((api) => supply(running, api));
      (running.api ??= this.#start(running))
        .then(ask)
        .then(resolve, (error: unknown) => {
          // A wasm trap, such as running out of memory, leaves the module unusable.
          if (error instanceof Error && error.name === "RuntimeError") this.#lose(running, true);
          reject(error);
        })
        .finally(() => {
          running.waiting.delete(reject);
          this.#endIfRetired(running);
        });
    });
  }

  /** It still answers the calls that it has. */
  #retireLesser(): void {
    const running = this.#running;
    if (!running || CORES.indexOf(running.core) >= CORES.indexOf(this.#bestCore)) return;
    this.#running = undefined;
    this.#endIfRetired(running);
  }

  #endIfRetired(running: Running): void {
    if (running !== this.#running && running.waiting.size === 0) running.connection?.end();
  }

  async #start(running: Running): Promise<Remote<FullApi>> {
    const { SearchWorker, wasm } = await loadCore(running.core).catch((error: unknown) => {
      // The next call tries again.
      if (running === this.#running) this.#running = undefined;
      throw error;
    });
    if (running.waiting.size === 0) throw new WorkerLost(false);
    const worker = new SearchWorker({ name: "wayfront" });
    worker.addEventListener("error", () => this.#lose(running, true));
    worker.addEventListener("message", ({ data }: MessageEvent<Partial<Progress>>) => {
      if (data.built !== undefined && running === this.#running)
        this.onProgress({ built: data.built });
    });
    const { api } = (running.connection = connect<FullApi>(worker));
    void awaitEnd(api).then((hasEnded) => hasEnded && this.#lose(running, true));
    await api.start(await wasm);
    await supply(running, api);
    const scene = this.scene();
    if (scene) await api.load(scene);
    return api;
  }

  #lose(running: Running, isCrash: boolean): void {
    running.connection?.end();
    for (const reject of running.waiting) reject(new WorkerLost(isCrash));
    running.waiting.clear();
    if (running !== this.#running) return;
    this.#running = undefined;
    if (isCrash) this.onCrash();
  }
}
