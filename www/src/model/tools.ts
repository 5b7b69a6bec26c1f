/** The tools, and which maps have them. */

import type { AnyMap } from "../engine/types";

export const TOOLS = {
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

export type Tool = keyof typeof TOOLS;

/** The first is in hand when such a map is opened. */
export const TOOLS_FOR: Record<AnyMap["kind"], [Tool, ...Tool[]]> = {
  grid: ["wall", "weight", "erase", "start", "goal", "pan"],
  diagram: ["move", "node", "edge", "arrow", "erase", "start", "goal"],
  world: ["wall", "erase", "start", "goal", "pan"],
  network: ["goal", "start", "pan"],
};
