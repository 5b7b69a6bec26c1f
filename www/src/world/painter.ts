/** Draws a world's two pictures, each in its region of the canvas. */

import type { Point } from "../engine/types";
import { ENDS, SMALLEST_MARKER, drawEnd, outlines, strokeOutline } from "../map/marks";
import { type Detail, type Stage, setFont } from "../map/stage";
import type { Region, WorldCamera } from "./camera";
import { AXES, AXIS_NAMES, type Voxel, eachAxis, voxelOf } from "./plane";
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

/** What must be seen through anything: the axes' names, the rings and the two ends. */
function drawLabels(stage: Stage, size: Voxel, project: (voxel: Voxel) => Point | undefined): void {
  const { context, camera, palette, settings, frame } = stage;
  const write = (text: string, at: Point | undefined): void => at && context.fillText(text, ...at);
  const beyond = Math.max(...size) / 22;
  setFont(stage, 1.2 * camera.axisSize, 620, "center");
  context.fillStyle = palette.css("muted");
  for (const axis of AXES)
    write(
      AXIS_NAMES[axis],
      project(eachAxis((each) => (each === axis ? size[axis] + beyond : -0.5))),
    );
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
  for (const end of ENDS) {
    const at = project(voxelOf(size, settings[end]));
    if (at) drawEnd(stage, end, at, radius);
  }
}

export class WorldPainter {
  readonly #slice = new SlicePainter();

  draw(stage: Stage, world: WorldCamera): Detail {
    const [{ space, plane }, { solid }] = [world.regions, world];
    if (space && solid) {
      within(stage, space, () => {
        stage.context.drawImage(
          solid.picture(stage, world, space),
          0,
          0,
          space.width,
          space.height,
        );
        drawLabels(stage, world.plane.shape.size, (voxel) => solid.project(voxel, space));
      });
    }
    return plane
      ? within(stage, plane, () => this.#slice.draw({ ...stage, camera: world.flat }, world))
      : "none";
  }
}
