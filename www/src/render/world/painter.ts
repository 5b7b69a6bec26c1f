/** Draws a world's two pictures, each in its region of the canvas. */

import type { Point } from "../../engine/types";
import { endsOf } from "../../state/ends";
import { SMALLEST_MARKER, drawEnd, outlines, strokeOutline } from "../marks";
import { type Detail, type Stage, setFont } from "../stage";
import type { Region, WorldCamera } from "../../state/world/camera";
import {
  AXES,
  AXIS_NAMES,
  type Axis,
  type Voxel,
  eachAxis,
  voxelOf,
} from "../../state/world/plane";
import { SlicePainter } from "./slice";

function within<T>({ context }: Stage, { x, y, width, height }: Region, draw: () => T): T {
  context.save();
  context.translate(x, y);
  context.beginPath();
  context.rect(0, 0, width, height);
  context.clip();
  const drawn = draw();
  context.restore();
  return drawn;
}

type Project = (voxel: Voxel) => Point | undefined;

/** Past the high end of an edge that nothing hides: x and y at the front of the floor, and z at the left. */
function placeOfName(axis: Axis, size: Voxel, project: Project): Point | undefined {
  const corners = [-0.5, size[0] - 0.5].flatMap((x) =>
    [-0.5, size[1] - 0.5].map((y): Voxel => [x, y, -0.5]),
  );
  const along = (corner: Voxel, at: number): Point | undefined =>
    project(eachAxis((each) => (each === axis ? at : corner[each])));
  const openness = (corner: Voxel): number => {
    const [across, down] = along(corner, size[axis] / 2) ?? [Infinity, -Infinity];
    return axis === 2 ? -across : down;
  };
  const best = corners.reduce((one, other) => (openness(other) > openness(one) ? other : one));
  return along(best, size[axis] + Math.max(...size) / 22);
}

/** What must be seen through anything: the axes' names, the rings and the two ends. */
function drawLabels(stage: Stage, size: Voxel, project: Project): void {
  const { context, camera, palette, settings, frame } = stage;
  const write = (text: string, at: Point | undefined): void => at && context.fillText(text, ...at);
  setFont(stage, Math.max(1.2 * camera.axisSize, stage.least), 620, "center");
  context.fillStyle = palette.css("muted");
  // On a small canvas, the world leaves no room around it for a name.
  const kept = (at: number, room: number): number =>
    Math.max(camera.axisSize, Math.min(at, room - camera.axisSize));
  for (const axis of AXES) {
    const at = placeOfName(axis, size, project);
    write(AXIS_NAMES[axis], at && [kept(at[0], camera.width), kept(at[1], camera.height)]);
  }
  context.fillStyle = palette.css("ink");
  for (const { node, label } of frame?.report.markings.flatMap(({ marks }) => marks.flat()) ?? [])
    if (label) write(label, project(voxelOf(size, node)));
  const radius = Math.max(SMALLEST_MARKER, camera.axisSize * 0.85);
  for (const outline of outlines(stage)) {
    const at = project(voxelOf(size, outline.node));
    context.beginPath();
    if (at) context.arc(...at, radius, 0, 2 * Math.PI);
    strokeOutline(stage, outline, 2.5);
  }
  for (const [end, node] of endsOf(settings)) {
    const at = project(voxelOf(size, node));
    if (at) drawEnd(stage, end, at, radius);
  }
}

function drawPause(stage: Stage, { width, height }: Region): void {
  const words = "The browser has paused the 3D view. Plane still works.";
  setFont(stage, Math.max(stage.camera.axisSize, stage.least), 620, "center");
  stage.context.fillStyle = stage.palette.css("muted");
  stage.context.fillText(words, width / 2, height / 2, width);
}

export class WorldPainter {
  readonly #slice = new SlicePainter();

  draw(stage: Stage, world: WorldCamera): Detail {
    const [{ space, plane }, { solid }] = [world.regions, world];
    if (space && solid) {
      within(stage, space, () => {
        const picture = solid.picture(stage, world, space);
        if (!picture) return drawPause(stage, space);
        stage.context.drawImage(picture, 0, 0, space.width, space.height);
        drawLabels(stage, world.plane.shape.size, (voxel) => solid.project(voxel, space));
      });
    }
    return plane
      ? within(stage, plane, () => this.#slice.draw({ ...stage, camera: world.flat }, world))
      : "none";
  }
}
