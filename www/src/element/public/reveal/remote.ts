/** One way to drive a view in a deck, be it the element or an iframe of the site. */

import type { Stop, WayfrontElement } from "../element.js";
import type { Notice, Order } from "../messages.js";

export type View = WayfrontElement | HTMLIFrameElement;

export interface Remote {
  /** Makes it leave the keys to the deck, and asks what it has to show. */
  slides(): Promise<Stop[]>;
  show(step: number, isGliding: boolean): Promise<unknown>;
  /** Tells of each step that it shows, whoever moved it. */
  onStep(listener: (step: number) => void): void;
}

export function viewsIn(scope: ParentNode): View[] {
  const isOurs = (view: View): boolean =>
    !(view instanceof HTMLIFrameElement) ||
    view.hasAttribute("data-wayfront") ||
    /[?&]embed\b.*#\d+\./.test(view.dataset.src ?? view.src);
  return [...scope.querySelectorAll<View>("wayfront-view, iframe")].filter(isOurs);
}

/** The frames in which someone has clicked or typed. They may hold answers, edits or choices. */
export const usedFrames = new WeakSet<View>();

function elementRemote(view: WayfrontElement): Remote {
  view.toggleAttribute("follow", true);
  const defined = customElements.whenDefined("wayfront-view");
  return {
    slides: () => defined.then(() => view.slides()),
    show: (step, isGliding) => defined.then(() => (isGliding ? view.glide(step) : view.seek(step))),
    onStep: (listener) =>
      view.addEventListener("wayfront-step", ({ detail }) => listener(detail.step)),
  };
}

function frameRemote(frame: HTMLIFrameElement): Remote {
  /** The latest order of each kind. A frame hears nothing until it loads, and forgets on reloading. */
  const standing = new Map<string, Order>([["follow", { wayfront: "follow" }]]);
  const post = (order: Order): void => frame.contentWindow?.postMessage(order, "*");
  frame.addEventListener("load", () => standing.forEach(post));
  standing.forEach(post);

  // reveal.js empties a lazy frame whenever its slide is left.
  frame.loading = "eager";
  if (frame.dataset.src) {
    frame.src = frame.dataset.src;
    delete frame.dataset.src;
  }

  let lastId = 0;
  const replies = new Map<unknown, (notice: Notice) => void>();
  const hear = (kind: Notice["wayfront"], listener: (notice: Notice) => void): void =>
    addEventListener("message", ({ source, data }: MessageEvent<Notice | null>) => {
      if (source === frame.contentWindow && data?.wayfront === kind) listener(data);
    });
  hear("reply", (notice) => {
    replies.get(notice.id)?.(notice);
    replies.delete(notice.id);
  });
  const ask = async (
    kind: string,
    wayfront: Order["wayfront"],
    ...args: unknown[]
  ): Promise<unknown> => {
    const order = { wayfront, args, id: `deck ${++lastId}` };
    standing.set(kind, order);
    post(order);
    const { error, result } = await new Promise<Notice>((resolve) =>
      replies.set(order.id, resolve),
    );
    if (error !== undefined) throw new Error(error);
    return result;
  };
  // An older site refuses this order.
  ask("used", "used").then(
    () => usedFrames.add(frame),
    () => {},
  );
  return {
    slides: () => ask("slides", "slides").then((slides) => (Array.isArray(slides) ? slides : [])),
    show: (step, isGliding) => ask("show", isGliding ? "glide" : "seek", step),
    onStep: (listener) => hear("step", ({ state }) => listener(state.step)),
  };
}

const remotes = new WeakMap<View, Remote>();

export function remoteOf(view: View): Remote {
  const remote =
    remotes.get(view) ??
    (view instanceof HTMLIFrameElement ? frameRemote(view) : elementRemote(view));
  remotes.set(view, remote);
  return remote;
}
