/** PathFinding.js as a solver. */

import PF from "pathfinding";
import { timed } from "./figures";
import type { Solver } from "./racing";

const OPTIONS = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

function length(path: number[][]): number {
  return path.reduce((sum, [x = 0, y = 0], index) => {
    const [fromX = x, fromY = y] = path[index - 1] ?? [];
    return sum + Math.hypot(x - fromX, y - fromY);
  }, 0);
}

export function pathFindingJs(
  cells: Uint8Array,
  width: number,
  algorithm: "astar" | "jps",
): Solver {
  const finder = algorithm === "jps" ? PF.JumpPointFinder(OPTIONS) : new PF.AStarFinder(OPTIONS);
  const walls = Array.from({ length: cells.length / width }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => Number(cell === 0)),
  );
  const grid = new PF.Grid(walls);
  const cell = (node: number): [number, number] => [node % width, Math.floor(node / width)];
  return ({ start, goal }) => {
    // A search spoils its grid. The copy is not timed.
    const copy = grid.clone();
    const [path, milliseconds] = timed(() => finder.findPath(...cell(start), ...cell(goal), copy));
    return [length(path), milliseconds];
  };
}
