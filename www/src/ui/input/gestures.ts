/** Mouse, pen and touch on one canvas. Panning and zooming are here; the rest depends on the map. */

import type { Point } from "../../engine/types";
import { distance } from "../../render/graph/geometry";
import type { Painter } from "../../render/painter";
import type { AppState } from "../../state/app-state";
import { loaded } from "../../base/chunk-loader";
import type { DoubleClicks } from "./double-clicks";
import type { PointerHandler, Stroke } from "./pointer-handler";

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
    private readonly app: AppState,
    private readonly surroundings: Surroundings,
  ) {}

  listen(): void {
    const {
      app,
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
      (event) => event.pointerType !== "touch" && app.highlight.point(undefined),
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
      (event) => app.options.isEditable && event.preventDefault(),
    );
  }

  get #handler(): PointerHandler {
    return this.app.kind.pointer();
  }

  /** In the canvas's own pixels, even inside a scaled slide. */
  #position({ clientX, clientY }: MouseEvent): Point {
    const box = this.painter.canvas.getBoundingClientRect();
    const shrink = this.app.viewport.camera.width / box.width;
    return [(clientX - box.left) * shrink, (clientY - box.top) * shrink];
  }

  #down(event: PointerEvent): void {
    const { app, painter } = this;
    if (event.button > RIGHT_BUTTON || this.surroundings.hasOpenMenu()) return;
    const { firstPressed } = this.surroundings.doubleClicks;
    const isOnce = this.#handler.onceOnly?.includes(
      event.button === RIGHT_BUTTON ? "erase" : app.tools.current,
    );
    if (firstPressed && (firstPressed !== painter.canvas || isOnce)) return;
    if (app.graphEditor.form) return app.graphEditor.submit();
    const at = this.#position(event);
    painter.canvas.setPointerCapture(event.pointerId);
    if (this.#pointers.size === 0) app.viewport.world?.aimAt(at);
    this.#pointers.set(event.pointerId, at);

    // The first finger of a pinch lands a moment early.
    this.#stroke?.cancel?.();
    const isPanning = this.#pointers.size > 1 || event.button === MIDDLE_BUTTON;
    const handle = loaded.core?.handleAt(painter, at);
    this.#strokeMap = app.editor.mapsShown;
    this.#stroke =
      isPanning || !app.options.isEditable
        ? undefined
        : handle
          ? loaded.core?.dragLandmark(app, handle, at)
          : this.#handler.press(app, painter, at, event.button === RIGHT_BUTTON);
    // A finger cannot hover, so a tap with Pan is how it asks for a node's story.
    if (isPanning || this.#stroke) app.highlight.point(undefined);
    else this.#handler.hover(app, painter, at);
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
        : this.#handler.hover(this.app, this.painter, at);
      this.painter.canvas.style.cursor = this.app.options.isEditable ? cursor : "grab";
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
    this.app.viewport.look((camera) => {
      const world = other || buttons > 1 || shiftKey ? undefined : this.app.viewport.world;
      if (world) return world.drag(to[0] - from[0], to[1] - from[1]);
      camera.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share);
      if (!other) return;
      const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
    });
  }

  /** Another map can arrive in the middle of a drag. */
  #dropStale(): void {
    if (!this.#stroke || this.#strokeMap === this.app.editor.mapsShown) return;
    this.#stroke = undefined;
    this.app.editor.commit();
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
    this.app.viewport.world?.aimAt(this.#position(event));
    const travel = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
    const doublings = -travel / WHEEL_PER_DOUBLING[event.ctrlKey ? "pinch" : "wheel"];
    const factor = 2 ** Math.max(-LARGEST_WHEEL_ZOOM, Math.min(doublings, LARGEST_WHEEL_ZOOM));
    this.app.viewport.look((camera) => camera.zoom(factor, this.#position(event)));
  }
}
