/** What one pointer does on one kind of map. */

import type { Point } from "../../engine/types";
import type { Painter } from "../../render/painter";
import type { Tool } from "../../state/tools";
import type { AppState } from "../../state/app-state";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "graphEditor"
  | "highlight"
  | "messages"
  | "scene"
  | "timeline"
  | "tools"
  | "viewport"
  | "workers"
>;

/** What follows a press. */
export interface Stroke {
  move?(from: Point, to: Point): void;
  end?(at: Point): void;
  /** A second finger has landed, so the first must leave no mark. */
  cancel?(): void;
}

/** Points are on the canvas that `painter` draws. */
export interface PointerHandler {
  /** The tools with which the second press of a double click would do more than the first. */
  onceOnly?: Tool[];
  /** Lights up what is under the pointer, and returns the CSS cursor for it. */
  hover(app: State, painter: Painter, at: Point): string;
  /** Undefined pans the map. */
  press(app: State, painter: Painter, at: Point, isErasing: boolean): Stroke | undefined;
  /** An arrow key: the node that the cursor goes to. */
  next(app: State, node: number, direction: Point): Promise<number | undefined>;
  /** Enter: uses the tool at the cursor. */
  use(app: State, node: number): void;
}

declare module "../../state/map-kind" {
  interface MapKind {
    pointer: () => PointerHandler;
  }
}

/** All that `move` does until the release is undone as one. */
export function undoable({ editor }: State, move: (from: Point, to: Point) => void): Stroke {
  editor.begin();
  return { move, end: () => editor.commit(), cancel: () => editor.cancel() };
}
