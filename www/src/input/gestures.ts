/** Mouse, pen and touch on one canvas. Panning and zooming are here; the rest depends on the map. */

import type { Point } from "../engine/types";
import { distance } from "../map/graph/geometry";
import type { Painter } from "../map/painter";
import type { Workbench } from "../model/workbench";
import { loaded } from "../shelf";
import { diagramHand } from "./diagram-hand";
import type { DoubleClicks } from "./double-clicks";
import { gridHand } from "./grid-hand";
import type { Hand, Stroke } from "./hand";
import { networkHand } from "./network-hand";

export function handOf({ scene }: Workbench): Hand {
  const hands = { grid: gridHand, diagram: diagramHand, network: networkHand };
  return scene.map.kind === "world" ? (loaded.core?.worldHand ?? gridHand) : hands[scene.map.kind];
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** Pixels of wheel travel that double the zoom. A pinch on a touchpad reports less travel. */
const WHEEL_PER_DOUBLING = { wheel: 350, pinch: 70 };
const LARGEST_WHEEL_ZOOM = 0.45;
const WHEEL_LINE = 30;

export interface Surroundings {
  /** In a host's page, the plain wheel is left to scroll that page. */
  ownsWheel(): boolean;
  /** A press that closes a menu must do nothing else. */
  hasOpenMenu(): boolean;
  doubleClicks: DoubleClicks;
}

export class Gestures {
  /** Where each pointer that is down was last seen. */
  #pointers = new Map<number, Point>();
  /** What the pointer is doing, unless it is panning. */
  #stroke: Stroke | undefined;
  #strokeMap = 0;

  constructor(
    private readonly painter: Painter,
    private readonly bench: Workbench,
    private readonly surroundings: Surroundings,
  ) {}

  listen(): void {
    const {
      bench,
      painter: { canvas },
    } = this;
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    // The browser has taken the touch to scroll the host's page.
    canvas.addEventListener("pointercancel", () => this.#cancel());
    // Capture ends on release anywhere, on cancelling and on losing the device.
    canvas.addEventListener("lostpointercapture", (event) => this.#up(event));
    canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType !== "touch" && bench.point(undefined),
    );
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Chromium otherwise takes a quick stroke for a fling, and swallows the next tap.
    canvas.addEventListener(
      "touchmove",
      (event) => getComputedStyle(canvas).touchAction === "none" && event.preventDefault(),
      { passive: false },
    );
    canvas.addEventListener(
      "contextmenu",
      (event) => bench.options.isEditable && event.preventDefault(),
    );
  }

  get #hand(): Hand {
    return handOf(this.bench);
  }

  /** In the canvas's own pixels, even inside a scaled slide. */
  #position({ clientX, clientY }: MouseEvent): Point {
    const box = this.painter.canvas.getBoundingClientRect();
    const shrink = this.bench.camera.width / box.width;
    return [(clientX - box.left) * shrink, (clientY - box.top) * shrink];
  }

  #down(event: PointerEvent): void {
    const { bench, painter } = this;
    if (event.button > RIGHT_BUTTON || this.surroundings.hasOpenMenu()) return;
    const { firstPressed } = this.surroundings.doubleClicks;
    const isOnce = this.#hand.onceOnly?.includes(
      event.button === RIGHT_BUTTON ? "erase" : bench.tool,
    );
    if (firstPressed && (firstPressed !== painter.canvas || isOnce)) return;
    if (bench.drafting.form) return bench.drafting.submit();
    const at = this.#position(event);
    painter.canvas.setPointerCapture(event.pointerId);
    if (this.#pointers.size === 0) bench.world?.aimAt(at);
    this.#pointers.set(event.pointerId, at);

    // The first finger of a pinch lands a moment early.
    this.#stroke?.cancel?.();
    const isPanning = this.#pointers.size > 1 || event.button === MIDDLE_BUTTON;
    const handle = loaded.core?.handleAt(painter, at);
    this.#strokeMap = bench.mapsShown;
    this.#stroke =
      isPanning || !bench.options.isEditable
        ? undefined
        : handle
          ? loaded.core?.dragLandmark(bench, handle, at)
          : this.#hand.press(bench, painter, at, event.button === RIGHT_BUTTON);
    // A finger cannot hover, so a tap with Pan is how it asks for a node's story.
    if (isPanning || this.#stroke) bench.point(undefined);
    else this.#hand.hover(bench, painter, at);
  }

  #move(event: PointerEvent): void {
    this.#dropStale();
    // A release over another window or frame is not always reported.
    if (event.buttons === 0) this.#up(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last) {
      const at = this.#position(event);
      const cursor = loaded.core?.handleAt(this.painter, at)
        ? "move"
        : this.#hand.hover(this.bench, this.painter, at);
      this.painter.canvas.style.cursor = this.bench.options.isEditable ? cursor : "grab";
      return;
    }
    if (!this.#stroke) return this.#pan(event, last, this.#position(event));

    // Browsers merge quick moves into one event; the curve between them matters here.
    let from = last;
    for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const to = this.#position(move);
      this.#stroke.move?.(from, to);
      from = to;
    }
    this.#pointers.set(event.pointerId, from);
  }

  #pan({ pointerId: id, buttons, shiftKey }: PointerEvent, from: Point, to: Point): void {
    this.#pointers.set(id, to);
    const other = [...this.#pointers].find(([otherId]) => otherId !== id)?.[1];
    const share = other ? 0.5 : 1;
    this.bench.lens.look((camera) => {
      const world = other || buttons > 1 || shiftKey ? undefined : this.bench.world;
      if (world) return world.drag(to[0] - from[0], to[1] - from[1]);
      camera.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
      if (!other) return;
      const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
    });
  }

  /** Another map can arrive in the middle of a drag. */
  #dropStale(): void {
    if (!this.#stroke || this.#strokeMap === this.bench.mapsShown) return;
    this.#stroke = undefined;
    this.bench.editor.commit();
  }

  #cancel(): void {
    this.#stroke?.cancel?.();
    this.#stroke = undefined;
  }

  #up({ pointerId }: PointerEvent): void {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    this.#pointers.delete(pointerId);
    this.#dropStale();
    this.#stroke?.end?.(last);
    this.#stroke = undefined;
  }

  #wheel(event: WheelEvent): void {
    if (!this.surroundings.ownsWheel() && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.bench.world?.aimAt(this.#position(event));
    const travel = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    const doublings = -travel / WHEEL_PER_DOUBLING[event.ctrlKey ? "pinch" : "wheel"];
    const factor = 2 ** Math.max(-LARGEST_WHEEL_ZOOM, Math.min(doublings, LARGEST_WHEEL_ZOOM));
    this.bench.lens.look((camera) => camera.zoom(factor, this.#position(event)));
  }
}
