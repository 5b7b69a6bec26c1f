/** The formulas that a student types. */

import type { AppState } from "./app-state";

type State = Pick<AppState, "searches">;

export type FormulaName = "formula" | "priority";

/** Those that a search on show uses. */
export function formulasInUse(app: State): FormulaName[] {
  const isTyped = app.searches.algorithms.some(
    ({ settings }, searchIndex) =>
      settings.includes("estimate") && app.searches.estimate(searchIndex)?.id === "formula",
  );
  return (["priority", "formula"] as const).filter((name) =>
    name === "formula" ? isTyped : app.searches.heeds("priority"),
  );
}
