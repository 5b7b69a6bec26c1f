/** The tools, and the one that is chosen. */

import type { Changes } from "../base/changes";
import type { GraphEditor } from "./graph-editor";
import type { MapKind, Tool } from "./map-kind";
import type { Messages } from "./messages";
import type { Options } from "./options";

export type { Tool };

export const TOOLS: Record<Tool, { name: string; key: string }> = {
  dot: { name: "Dot", key: "D" },
  wall: { name: "Wall", key: "W" },
  weight: { name: "Weight", key: "T" },
  move: { name: "Move", key: "V" },
  node: { name: "Node", key: "A" },
  edge: { name: "Edge", key: "L" },
  arrow: { name: "Arrow", key: "O" },
  erase: { name: "Erase", key: "E" },
  start: { name: "Start", key: "S" },
  goal: { name: "Goal", key: "G" },
  pan: { name: "Pan", key: "H" },
};

interface Needs {
  changes: Changes;
  graphEditor: GraphEditor;
  kind: MapKind;
  messages: Messages;
  options: Options;
}

export class Tools {
  weight = 5;
  /** While presenting, or on a phone that was sent a link, a stray click must not edit the map. Choosing a tool ends that. */
  isHandsOff = false;
  /** Whether the Goal tool adds and removes goals, or moves the first. */
  hasSeveralGoals = false;
  chosen: ReadonlyMap<MapKind, Tool> = new Map();

  constructor(private readonly app: Needs) {
    app.changes.watch(this, "weight", "isHandsOff", "hasSeveralGoals", "chosen");
  }

  get current(): Tool {
    const { kind, options } = this.app;
    if (!options.isEditable || this.isHandsOff) return "pan";
    return this.chosen.get(kind) ?? kind.tools[0];
  }

  get isAddingGoals(): boolean {
    return this.current === "goal" && this.hasSeveralGoals && !this.app.kind.hasOneGoal;
  }

  choose(tool: Tool, weight: number = this.weight): void {
    const { kind, messages, graphEditor } = this.app;
    [this.chosen, this.weight, this.isHandsOff] = [
      new Map(this.chosen).set(kind, tool),
      weight,
      false,
    ];
    messages.announcement = `${TOOLS[tool].name} tool`;
    graphEditor.finish();
  }

  /** Keeps the tools from the map, or gives them back. */
  setHandsOff(isHandsOff: boolean): void {
    this.isHandsOff = isHandsOff;
  }
}
