/** What a search's worker is asked to show. */

import type { FrameRequest } from "../../generated/types";
import { loaded } from "../base/chunk-loader";
import type { Scene } from "../engine/types";
import type { Frames } from "./frames";
import type { Highlight } from "./highlight";
import type { MapKind } from "./map-kind";
import type { Searches } from "./searches";
import type { Tabs } from "./tabs";
import type { Timeline } from "./timeline";
import type { Viewport } from "./viewport";

/** How many rows of a list to fetch: what fits, and what one can scroll through. */
const ROWS = { moving: 14, still: 100 };

interface Needs {
  frames: Frames;
  highlight: Highlight;
  kind: MapKind;
  scene: Scene;
  searches: Searches;
  tabs: Tabs;
  timeline: Timeline;
  viewport: Viewport;
}

export function frameRequest(app: Needs, searchIndex: number): FrameRequest & { wanted: number } {
  const [{ timeline }, { camera, world }] = [app, app.viewport];
  const { unfolded, isAfar = false } = app.viewport.trees[searchIndex] ?? {};
  const step = timeline.destination;
  const isMoving = timeline.isMoving || app.frames.isRecording;
  return {
    position: app.searches.isComparing ? { ...timeline.position, part: null } : timeline.position,
    wanted: Math.max(timeline.position.step, ...app.frames.sought),
    window: camera.window(isMoving),
    numbers: camera.isClose,
    trail: camera.isClose || !isMoving || app.kind.hasSteadyTrail === true,
    cut: world?.cut,
    rows: isMoving ? ROWS.moving : ROWS.still,
    pointed: app.highlight.nodeIn(app.scene.map, searchIndex) ?? null,
    panel: app.tabs.panel(searchIndex),
    tree: app.tabs.hasTree
      ? { focus: unfolded?.step === step ? unfolded.id : null, isAfar }
      : undefined,
    chosen: loaded.core?.puzzleViewer(app.frames).chosen(app),
  };
}
