/** The formulas that a student types. */

import type { Workbench } from "./workbench";

export type FormulaName = "formula" | "priority";

/** Those that a search on show uses. */
export function formulasInUse(bench: Workbench): FormulaName[] {
  const isTyped = bench.algorithms.some(
    ({ knobs }, lane) => knobs.includes("estimate") && bench.estimate(lane)?.id === "formula",
  );
  return (["priority", "formula"] as const).filter((name) =>
    name === "formula" ? isTyped : bench.heeds("priority"),
  );
}
