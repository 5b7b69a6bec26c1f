/** The keyboard. The help panel lists these keys. */

import type { Point } from "../engine/types";
import { toggleComparison } from "../model/searches";
import { moveByStop, toggleStop } from "../model/stops";
import { TOOLS, TOOLS_FOR } from "../model/tools";
import type { Workbench } from "../model/workbench";
import { openChosenFile } from "../panels/map-menu";
import { ZOOM_STEP } from "../panels/surround";
import { loadPart, loaded } from "../shelf";
import { handOf } from "./gestures";

/** What the screen does for a key or a button. */
export interface Commands {
  showHelp: () => void;
  showLearn: () => void;
  showShare: () => void;
  present: () => void;
  presenter: { isOn: boolean };
}

type Action = (() => void) | undefined;

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_STEP = 80;

let cursorKeys: Promise<unknown> = Promise.resolve();

/** Each key waits for the one before, since the worker may have yet to say where that led. */
function atCursor(bench: Workbench, act: (node: number) => unknown): void {
  const done = cursorKeys.then(() => act(bench.pointed?.node ?? bench.scene.settings.start));
  cursorKeys = done.catch((error: unknown) => bench.fail(error));
}

function moveCursor(bench: Workbench, [across, down]: Point): void {
  if (bench.tool === "pan")
    return bench.lens.look((camera) => camera.pan(-across * PAN_STEP, -down * PAN_STEP));
  atCursor(bench, async (from) => {
    const { map } = bench.scene;
    const node = (await handOf(bench).next(bench, from, [across, down])) ?? from;
    if (bench.scene.map === map) bench.attempt(bench.lens.reveal(node, true));
  });
}

function escape(bench: Workbench): Action {
  if (bench.drafting.band) return () => bench.drafting.dismiss();
  return bench.pointed
    ? () => bench.point(undefined)
    : bench.message && (() => bench.tell(undefined));
}

function withControl(bench: Workbench, { key, shiftKey, repeat }: KeyboardEvent): Action {
  const direction = DIRECTIONS[key];
  if (direction && shiftKey)
    return () =>
      atCursor(bench, async (node) => {
        const [{ map }, { carry }] = [bench.scene, await loadPart("core")];
        if (bench.scene.map === map) await carry(bench, handOf(bench), node, direction);
      });
  const actions: Record<string, Action> = {
    // A key that is held down must not go on to undo the work on another map.
    z: () =>
      shiftKey
        ? bench.editor.redo()
        : (repeat && bench.editor.isUndoLeaving) || bench.editor.undo(),
    y: () => bench.editor.redo(),
    o: () => openChosenFile(bench),
    s: () => bench.attempt(bench.library.save()),
  };
  return actions[key.toLowerCase()];
}

function plain(bench: Workbench, { key, shiftKey }: KeyboardEvent, commands: Commands): Action {
  const { timeline, pointed } = bench;
  const { isFull, isEditable, controls } = bench.options;
  const direction = DIRECTIONS[key];
  if (direction && shiftKey) return () => moveCursor(bench, direction);
  const { kind } = bench.scene.map;
  const tool = TOOLS_FOR[kind].find((id) => TOOLS[id].key === key.toUpperCase());
  if (isEditable && tool) return () => bench.choose(tool);
  if (isEditable && kind === "grid" && /^[1-9]$/.test(key))
    return () => bench.choose("weight", Number(key));

  const zoomIn = (): void => bench.lens.zoom(ZOOM_STEP);
  const actions: Record<string, Action> = {
    " ": () => timeline.toggle(),
    arrowright: () => bench.attempt(bench.step(1)),
    arrowleft: () => bench.attempt(bench.step(-1)),
    pagedown: () => bench.attempt(moveByStop(bench, 1)),
    pageup: () => bench.attempt(moveByStop(bench, -1)),
    home: () => timeline.jump(0),
    end: () => timeline.jump(Infinity),
    "[": () => timeline.changeSpeed(-1),
    "]": () => timeline.changeSpeed(1),
    n: () => timeline.setFine(!timeline.isFine && !bench.isComparing),
    c: controls.has("search") ? () => toggleComparison(bench) : undefined,
    k: isFull && !commands.presenter.isOn ? () => toggleStop(bench) : undefined,
    p: controls.has("present") ? commands.present : undefined,
    enter:
      isEditable && pointed?.isCursor
        ? () => atCursor(bench, (node) => handOf(bench).use(bench, node))
        : undefined,
    escape: escape(bench),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => bench.lens.zoom(1 / ZOOM_STEP),
    "0": () => bench.lens.look((camera) => camera.fit()),
    "?": isFull ? commands.showHelp : undefined,
  };
  return actions[key.toLowerCase()];
}

/** Leaves alone the keys that the focused control needs. Returns whether the key was used. */
export function pressKey(bench: Workbench, event: KeyboardEvent, commands: Commands): boolean {
  const [target] = event.composedPath();
  if (event.defaultPrevented || !(target instanceof Element)) return false;
  // A field keeps the focus for a moment after its menu has closed.
  const field = target.closest("input:not([type=range]), textarea, select, dialog, .inspector");
  if (field?.checkVisibility() || bench.graphText.wantsFocus) return false;
  if (target.matches("button") && (event.key === " " || event.key === "Enter")) return false;

  if (bench.world && loaded.core?.pressWorldKey(bench, bench.world, event)) return true;

  // AltGr types [ and ] on many keyboards, and some systems report it as Ctrl and Alt.
  const isTyped =
    event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey);
  const action = isTyped
    ? plain(bench, event, commands)
    : event.altKey || !bench.options.isEditable
      ? undefined
      : withControl(bench, event);
  action?.();
  return action !== undefined;
}
