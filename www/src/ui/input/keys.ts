/** The keyboard. The help panel lists these keys. */

import type { Point } from "../../engine/types";
import { toggleComparison } from "../../state/search-edits";
import { moveByStop, toggleStop } from "../../state/stops";
import { TOOLS } from "../../state/tools";
import type { AppState } from "../../state/app-state";
import { openChosenFile } from "../open-files";
import { ZOOM_STEP } from "../panels/map-overlays";
import { loadChunk, loaded } from "../../base/chunk-loader";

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
const NEXT_PICTURE = { map: "both", both: "tree", tree: "map" } as const;

let cursorKeys: Promise<unknown> = Promise.resolve();

/** Each key waits for the one before, since the worker may have yet to say where that led. */
function atCursor(app: AppState, act: (node: number) => unknown): void {
  const done = cursorKeys.then(() => act(app.highlight.pointed?.node ?? app.scene.settings.start));
  cursorKeys = done.catch((error: unknown) => app.messages.fail(error));
}

function moveCursor(app: AppState, [across, down]: Point): void {
  if (app.tools.current === "pan")
    return app.viewport.look((camera) => camera.pan(-across * PAN_STEP, -down * PAN_STEP));
  atCursor(app, async (from) => {
    const { map } = app.scene;
    const node = (await app.kind.pointer().next(app, from, [across, down])) ?? from;
    if (app.scene.map === map) app.messages.attempt(app.viewport.reveal(node, true));
  });
}

function escape(app: AppState): Action {
  if (app.graphEditor.band) return () => app.graphEditor.dismiss();
  return app.highlight.pointed
    ? () => app.highlight.point(undefined)
    : app.messages.shown && (() => app.messages.tell(undefined));
}

function withControl(app: AppState, { key, shiftKey, repeat }: KeyboardEvent): Action {
  const direction = DIRECTIONS[key];
  if (direction && shiftKey)
    return () =>
      atCursor(app, async (node) => {
        const [{ map }, { dragByKey }] = [app.scene, await loadChunk("core")];
        if (app.scene.map === map) await dragByKey(app, app.kind.pointer(), node, direction);
      });
  const actions: Record<string, Action> = {
    // A key that is held down must not go on to undo the work on another map.
    z: () =>
      shiftKey ? app.editor.redo() : (repeat && app.editor.isUndoLeaving) || app.editor.undo(),
    y: () => app.editor.redo(),
    o: () => openChosenFile(app),
    s: () => app.messages.attempt(app.opener.save()),
  };
  return actions[key.toLowerCase()];
}

function plain(app: AppState, { key, shiftKey }: KeyboardEvent, commands: Commands): Action {
  const {
    timeline,
    highlight: { pointed },
  } = app;
  const { isFull, isEditable, controls, panels } = app.options;
  const direction = DIRECTIONS[key];
  if (direction && shiftKey) return () => moveCursor(app, direction);
  const { tools } = app.kind;
  const tool = tools.find((id) => TOOLS[id].key === key.toUpperCase());
  if (isEditable && tool) return () => app.tools.choose(tool);
  if (isEditable && tools.includes("weight") && /^[1-9]$/.test(key))
    return () => app.tools.choose("weight", Number(key));

  const zoomIn = (): void => app.viewport.zoom(ZOOM_STEP);
  const actions: Record<string, Action> = {
    " ": () => timeline.toggle(),
    arrowright: () => app.messages.attempt(app.viewport.step(1)),
    arrowleft: () => app.messages.attempt(app.viewport.step(-1)),
    pagedown: () => app.messages.attempt(moveByStop(app, 1)),
    pageup: () => app.messages.attempt(moveByStop(app, -1)),
    home: () => timeline.jump(0),
    end: () => timeline.jump(Infinity),
    "[": () => timeline.changeSpeed(-1),
    "]": () => timeline.changeSpeed(1),
    n: () => timeline.setFine(!timeline.isFine && !app.searches.isComparing),
    c: controls.has("search") ? () => toggleComparison(app) : undefined,
    r: panels.has("tree")
      ? () => app.editor.configure({ picture: NEXT_PICTURE[app.scene.settings.picture] })
      : undefined,
    k: isFull && !commands.presenter.isOn ? () => toggleStop(app) : undefined,
    p: controls.has("present") ? commands.present : undefined,
    enter:
      isEditable && pointed?.isCursor
        ? () => atCursor(app, (node) => app.kind.pointer().use(app, node))
        : undefined,
    escape: escape(app),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => app.viewport.zoom(1 / ZOOM_STEP),
    "0": () => app.viewport.fit(),
    "?": isFull ? commands.showHelp : undefined,
  };
  return actions[key.toLowerCase()];
}

/** Leaves alone the keys that the focused control needs. Returns whether the key was used. */
export function pressKey(app: AppState, event: KeyboardEvent, commands: Commands): boolean {
  const [target] = event.composedPath();
  if (event.defaultPrevented || !(target instanceof Element)) return false;
  // A field keeps the focus for a moment after its menu has closed.
  const field = target.closest("input:not([type=range]), textarea, select, dialog, .inspector");
  if (field?.checkVisibility() || app.graphText.wantsFocus) return false;
  // AltGr types [ and ] on many keyboards, and some systems report it as Ctrl and Alt.
  const isTyped =
    event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey);
  if (isTyped && app.graphEditor.takeKey(event.key)) return true;
  if (target.matches("button") && (event.key === " " || event.key === "Enter")) return false;

  if (app.viewport.world && loaded.core?.pressWorldKey(app, app.viewport.world, event)) return true;
  if (app.scene.map.puzzle && loaded.core?.pressDotsKey(app, event)) return true;

  const action = isTyped
    ? plain(app, event, commands)
    : event.altKey || !app.options.isEditable
      ? undefined
      : withControl(app, event);
  action?.();
  return action !== undefined;
}
