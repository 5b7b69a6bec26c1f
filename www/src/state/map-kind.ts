/** What differs between the kinds of map. `ui/map-kinds.ts` has the table, and the layers above add to this. */

import type { AnyMap } from "../engine/types";
import type { WorldCamera, WorldCameraNeeds } from "./world/camera";

export type Tool =
  | "dot"
  | "wall"
  | "weight"
  | "move"
  | "node"
  | "edge"
  | "arrow"
  | "erase"
  | "start"
  | "goal"
  | "pan";

export interface MapKind {
  /** The first is chosen when such a map is opened. */
  tools: [Tool, ...Tool[]];
  /** Its own camera, if the flat one will not do. */
  camera?: (app: WorldCameraNeeds, map: AnyMap) => WorldCamera | undefined;
  /** Whether its nodes are drawn one by one however far away they are, and edited as text too. */
  isDiagram?: boolean;
  /** Whether the way to the current node is drawn even while a distant picture moves. */
  hasSteadyTrail?: boolean;
  isClearable?: boolean;
  /** Whether its Goal tool can only move the goal. */
  hasOneGoal?: boolean;
}

export type MapKinds = Record<AnyMap["kind"], MapKind>;
