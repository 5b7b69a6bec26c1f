import { type Remote, wrap } from "comlink";

export interface Connection<Api> {
  api: Remote<Api>;
  /** Ends the worker. A call that is under way, or is made later, never ends. */
  end(): void;
}

/**
 * Comlink keeps an endpoint for as long as its proxy lives, and a worker's listeners keep the proxy.
 * So it gets a stand-in that lets go: otherwise every ended worker, and its owner, would stay in memory.
 */
export function connect<Api>(worker: Worker): Connection<Api> {
  let living: Worker | undefined = worker;
  const api = wrap<Api>({
    postMessage: (message, transfer) => living?.postMessage(message, { transfer }),
    addEventListener: (type, listener) => living?.addEventListener(type, listener),
    removeEventListener: (type, listener) => living?.removeEventListener(type, listener),
  });
  return {
    api,
    end(): void {
      living?.terminate();
      living = undefined;
    },
  };
}
