/** What is inside the menu of the Goal tool. */

import { type TemplateResult, html, nothing } from "lit";
import type { AppState } from "../../state/app-state";
import { removeGoal } from "../../state/search-edits";
import { item } from "./menu";

export function goalChoices(app: AppState): TemplateResult {
  const [{ tools, kind }, { hasGoal }] = [app, app.scene.settings];
  const option = (name: string, summary: string, hasSeveral: boolean): TemplateResult =>
    item({
      name,
      summary,
      isChosen: tools.hasSeveralGoals === hasSeveral,
      choose: () => (tools.hasSeveralGoals = hasSeveral),
    });
  return html`${option(hasGoal ? "Move the goal" : "Place a goal", "Click where the goal should be.", false)}
  ${kind.hasOneGoal ? nothing : option("Add more goals", "Click to add a goal, and click a goal to remove it. The search ends at any of them.", true)}
  ${item({ name: "Remove the goal", summary: "The search then finds the distance of every node.", isDisabled: !hasGoal, choose: () => removeGoal(app) })}`;
}
