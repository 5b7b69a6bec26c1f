/** One solver as a script for a page. Each page has a process of its own. */

import { throughLibrary } from "./library";
import { pathFindingJs } from "./pathfinding-js";
import type { Answer, Query, Solver } from "./racing";

let solver: Solver | undefined;

export async function useLibrary(script: string, text: string, width: number): Promise<void> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  solver = await throughLibrary(url, text, width, "astar");
}

/** `cells` has a digit for each cell. */
export function usePeer(cells: string, width: number): void {
  solver = pathFindingJs(Uint8Array.from(cells, Number), width, "astar");
}

export async function solve(query: Query): Promise<Answer> {
  if (!solver) throw new Error("no solver was chosen");
  return solver(query);
}
