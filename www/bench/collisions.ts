/** A check of paths through a world that shares nothing with the core's own line of sight. */

export type Voxel = number[];

const AXES = [0, 1, 2];
const at = (voxel: Voxel, axis: number): number => voxel[axis] ?? 0;

export function distance(from: Voxel, to: Voxel): number {
  return Math.hypot(...AXES.map((axis) => at(to, axis) - at(from, axis)));
}

/** Whether a segment meets a closed box of voxels: whether its times within the three slabs overlap. */
function touches(from: Voxel, to: Voxel, boxes: number[], first: number): boolean {
  let [enter, leave] = [0, 1];
  for (const axis of AXES) {
    const [start, run] = [at(from, axis), at(to, axis) - at(from, axis)];
    const one = (at(boxes, first + axis) - 0.5 - start) / run;
    const other = (at(boxes, first + 3 + axis) + 0.5 - start) / run;
    enter = Math.max(enter, Math.min(one, other));
    leave = Math.min(leave, Math.max(one, other));
    if (enter > leave) return false;
  }
  return true;
}

/** Throws if the path touches any box, of six numbers each. Returns its length. */
export function clearLength(path: Voxel[], boxes: number[]): number {
  return path.slice(1).reduce((length: number, to, index) => {
    const from = path[index] ?? to;
    for (let first = 0; first < boxes.length; first += 6)
      if (touches(from, to, boxes, first))
        throw new Error(`the line from ${from.join()} to ${to.join()} touches an obstacle`);
    return length + distance(from, to);
  }, 0);
}
