/** The page's end of the worker. The page keeps the scene, so a lost worker loses nothing. */

import type { Remote } from "comlink";
import { type Connection, connect } from "./connection";
import { hasChunk, loadChunk } from "../base/chunk-loader";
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

interface Running {
  connection?: Connection<FullApi>;
  api?: Promise<Remote<FullApi>>;
  /** The small core lacks what `FullApi` adds, and is slower. */
  isFull: boolean;
  hasCity?: boolean;
  /** The rejecters of the calls that are under way. */
  waiting: Set<(reason: WorkerLost) => void>;
}

/** The chunk that each error of a core asks for, by the names in the wasm crate's `errors.rs`. */
const MISSING: Record<string, "core" | "city" | undefined> = {
  MissingCore: "core",
  MissingCity: "city",
};

/** Gives `use` a worker of its own, so that a long job holds up no picture. */
export async function withEngine<T>(use: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = new Engine();
  return use(engine).finally(() => engine.stop());
}

function lacksCity({ isFull, hasCity }: Running): boolean {
  return isFull && !hasCity && hasChunk("city");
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

  /** As `call`, for what only the full core can do. That is fetched first, if need be. */
  async callFull<T>(ask: (api: Remote<FullApi>) => Promise<T>): Promise<T> {
    if (!hasChunk("core")) await loadChunk("core");
    this.#retireSmall();
    return this.#callWithChunks(ask);
  }

  /** Call this when the map changes: a large one is worth the full core. */
  suitMap(): void {
    if (this.#hasLargeMap) this.#retireSmall();
  }

  stop(): void {
    if (this.#running) this.#lose(this.#running, false);
  }

  get #hasLargeMap(): boolean {
    const map = this.scene()?.map;
    return map !== undefined && isLarge(map);
  }

  /** A core says what it lacks only when it is asked for that. */
  #callWithChunks<T>(ask: (api: Remote<FullApi>) => Promise<T>, tried: string[] = []): Promise<T> {
    return this.#call(ask).catch(async (error: unknown) => {
      const chunk = error instanceof Error ? MISSING[error.name] : undefined;
      if (!chunk || tried.includes(chunk)) throw error;
      await Promise.all([loadChunk("core"), loadChunk(chunk)]);
      this.#retireSmall();
      return this.#callWithChunks(ask, [...tried, chunk]);
    });
  }

  #call<T>(ask: (api: Remote<FullApi>) => Promise<T>): Promise<T> {
    const running = (this.#running ??= {
      isFull: hasChunk("core") || this.#hasLargeMap,
      waiting: new Set(),
    });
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
  #retireSmall(): void {
    const running = this.#running;
    if (!running || running.isFull) return;
    this.#running = undefined;
    this.#endIfRetired(running);
  }

  #endIfRetired(running: Running): void {
    if (running !== this.#running && running.waiting.size === 0) running.connection?.end();
  }

  async #start(running: Running): Promise<Remote<FullApi>> {
    const { SearchWorker, wasm } = await loadChunk(running.isFull ? "core" : "small-core").catch(
      (error: unknown) => {
        // The next call tries again.
        if (running === this.#running) this.#running = undefined;
        throw error;
      },
    );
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
