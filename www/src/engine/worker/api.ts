/** Runs the search off the main thread, in batches short enough for edits to get through. */

import { transfer } from "comlink";
import type { LinkView } from "../../../generated/link";
import type { Catalogue, FrameRequest, Settings, Setup, Stop } from "../../../generated/types";
import * as core from "../../../generated/wasm/core";
import {
  type Frame,
  type Opened,
  type Point,
  type Progress,
  type ReadLink,
  type Scene,
  hasCells,
} from "../types";

const BATCH_MILLISECONDS = 8;

let session: core.Session | undefined;
let setup: Setup | undefined;
let isWorking = false;
let isScheduled = false;
let isUnstarted = false;
/** Until a frame is asked for, the session does not know how much to record. */
let isAsked = false;

// A message comes round at once, where a nested timer would be held back for 4 ms.
const wake = new MessageChannel();
wake.port1.addEventListener("message", () => {
  isScheduled = false;
  work();
});
wake.port1.start();

function schedule(): void {
  if (!isScheduled) wake.port2.postMessage(null);
  isScheduled = true;
}

export function current(): core.Session {
  if (!session) throw new Error("no scene is loaded");
  return session;
}

function work(): void {
  isUnstarted = false;
  isWorking = current().work(BATCH_MILLISECONDS);
  if (isWorking) schedule();
}

export function edit(change: () => void): void {
  change();
  setup = undefined;
  isUnstarted = true;
  if (isAsked) schedule();
}

export function unpack(source: core.Scene): Opened {
  const cells = source.cells();
  const map = source.outline() ?? {
    kind: "grid" as const,
    width: source.width(),
    height: source.height(),
    cells,
  };
  const focus = !hasCells(map) && map.streets ? source.focus() : undefined;
  const camera = focus && { focus: [...focus] };
  const opened = {
    scene: { map: { ...map, ...camera, choices: source.choices() }, settings: source.settings() },
    notes: source.notes(),
  };
  source.free();
  return transfer(opened, [cells.buffer]);
}

function configured({ map, settings }: Scene): core.Scene {
  const scene = hasCells(map)
    ? new core.Scene(map.width, map.height, map.cells)
    : core.Scene.read(map.source);
  scene.configure(settings);
  return scene;
}

function built(given: Scene): core.Scene {
  const scene = configured(given);
  // Building does not pause, but messages from it still get out.
  scene.build((done) => postMessage({ built: done } satisfies Progress));
  return scene;
}

function readLink(text: string): ReadLink {
  const link = new core.Link(text);
  const [scene, file, lesson, view] = [link.scene(), link.file(), link.lesson(), link.view()];
  link.free();
  return {
    source: scene ? unpack(scene) : (file ?? lesson ?? ""),
    isLesson: lesson !== undefined,
    view,
  };
}

/** What both cores can do. */
export const api = {
  start: (module: WebAssembly.Module): void => void core.initSync({ module }),
  /** Takes a lock for as long as this worker lives. */
  hold: (name: string): Promise<void> =>
    new Promise((held, refused) => {
      navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
    }),
  catalogue: (): Catalogue => core.catalogue(),

  algorithmId: (typed: string): string => core.algorithmId(typed),
  example: (id: string): Opened => unpack(core.Scene.example(id)),
  read: (text: string): Opened => unpack(core.Scene.read(text)),
  readLink,
  packScene: (scene: Scene): string => core.packScene(configured(scene)),
  packLesson: (source: string): string => core.packLesson(source),
  packFile: (url: string): string => core.packFile(url),
  fragment: (packed: string, view: LinkView): string => core.fragment(packed, view),
  write(given: Scene): string {
    const scene = configured(given);
    const text = scene.write();
    scene.free();
    return text;
  },
  slides: (last: number): Stop[] => current().slides(last),
  nearest: (at: Point, reach: number): number | undefined => current().nearest(...at, reach),
  snap: (at: Point, reach: number): number | undefined => current().snap(...at, reach),
  toward: (node: number, direction: Point): number | undefined =>
    current().toward(node, ...direction),

  load: (given: Scene): void =>
    edit(() => {
      const scene = built(given);
      if (session) session.load(scene);
      else session = new core.Session(scene);
    }),
  configure: (settings: Settings): void => edit(() => current().configure(settings)),
  paint: (nodes: Uint32Array, values: Uint8Array): void =>
    edit(() => current().paint(nodes, values)),

  /** On a very large grid, recording pauses a little past the `wanted` step. */
  frame(request: FrameRequest & { wanted?: number }): Frame {
    const bringsWork = current().prepare(request, request.wanted);
    isAsked = true;
    // One batch finishes a small map, whose picture then never flashes back to step 0.
    if (bringsWork || isUnstarted) work();
    const frame = current().frame(request);
    const arrays = {
      samples: frame.samples(),
      shades: frame.shades(),
      fog: frame.fog(),
      ink: frame.ink(),
      numbers: frame.numbers(),
      checks: frame.checks(),
      faults: frame.faults(),
      route: frame.route(),
      best: frame.best(),
      cloud: frame.cloud(),
      leaves: frame.leaves(false),
      allLeaves: frame.leaves(true),
    };
    const report = frame.report();
    frame.free();
    return transfer(
      { report, setup: (setup ??= current().setup()), isWorking, ...arrays },
      Object.values(arrays).map((array) => array.buffer),
    );
  },
};

export type Api = typeof api;
