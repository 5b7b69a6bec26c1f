/** Moving the ends of a large graph. Only the worker knows which node is where. */

import type { Point } from "../engine/types";
import { distance } from "../map/graph/geometry";
import { ENDS, type End, SMALLEST_MARKER } from "../map/marks";
import type { Workbench } from "../model/workbench";
import type { Hand, Stroke } from "./hand";

/** A node is pointed at from this near, in pixels. */
const REACH = 14;

async function nearest(bench: Workbench, at: Point): Promise<number | undefined> {
  const { camera, engine, scene } = bench;
  const node = await engine.call((api) => api.nearest(camera.placeAt(at), REACH / camera.scale));
  return bench.scene.map === scene.map ? node : undefined;
}

function endAt(bench: Workbench, at: Point): End | undefined {
  return ENDS.findLast((end) => {
    const place = bench.lens.placeOf(bench.scene.settings[end]);
    return place && distance(bench.camera.locate(place), at) <= 1.5 * SMALLEST_MARKER;
  });
}

export function dragEnd(bench: Workbench, end: End): Required<Stroke> {
  return dragToNodes(bench, (node) => bench.editor.moveEnd(end, node));
}

/** Hands `put` the node nearest to the pointer. Moves that the worker is too slow for are skipped. */
export function dragToNodes(bench: Workbench, put: (node: number) => void): Required<Stroke> {
  const { editor, camera, engine, scene } = bench;
  let [latest, queue]: [Point | undefined, Promise<unknown>] = [undefined, Promise.resolve()];
  const enqueue = (task: () => unknown): void => bench.attempt((queue = queue.then(task)));
  const settle = async (): Promise<void> => {
    const at = latest;
    latest = undefined;
    const reach = Math.max(60, 3 * camera.pitch) / camera.scale;
    const node = at && (await engine.call((api) => api.snap(camera.placeAt(at), reach)));
    // By now an undo may have brought back another map, where the number means another node.
    if (node !== undefined && bench.scene.map === scene.map) put(node);
  };
  editor.begin();
  return {
    move(_, to) {
      latest = to;
      enqueue(settle);
    },
    end: () => enqueue(() => editor.commit()),
    cancel: () => enqueue(() => editor.cancel()),
  };
}

export const networkHand: Hand = {
  hover(bench, { lane, canvas }, at) {
    const light = (node: number | undefined): void => {
      // The answer may come after the pointer has left.
      if (canvas.matches(":hover") || bench.tool === "pan") bench.point(node, { lane });
    };
    if (bench.lanes.built === undefined) bench.attempt(nearest(bench, at).then(light));
    return endAt(bench, at) ? "move" : bench.tool === "pan" ? "grab" : "";
  },

  press(bench, _, at, isErasing) {
    const grabbed = endAt(bench, at);
    const end = grabbed ?? ENDS.find((each) => each === bench.tool);
    if (!end || isErasing) return undefined;
    const drag = dragEnd(bench, end);
    if (!grabbed) drag.move(at, at);
    return drag;
  },

  next: ({ engine }, node, direction) => engine.call((api) => api.toward(node, direction)),

  use({ editor, tool }, node) {
    if (tool === "start" || tool === "goal") editor.moveEnd(tool, node);
  },
};
