/** The graph as text, in step with the picture. */

import { type TemplateResult, html } from "lit";
import { live } from "lit/directives/live.js";
import { WandSparkles } from "lucide";
import { withoutFlags } from "../../../state/reading";
import type { AppState } from "../../../state/app-state";
import { numbered } from "../numbered";
import { icon, onInput } from "../widgets";

type State = Pick<AppState, "editor" | "graphEditor" | "graphText">;

export function text({ graphEditor, graphText, editor }: State): TemplateResult {
  const { text: shown, notes, fault } = graphText.shown;
  const [lines, isError] = [
    fault === null
      ? notes
      : [`${fault.replace(/\.$/, "")}.`, "The map shows the last graph that had no fault."],
    fault !== null,
  ];
  const input = onInput((typed) => graphText.type(typed));
  const hint = html`<code>S A 2</code> is two-way, <code>A -> B 3</code> is one-way, and
    <code>h(A) = 4</code> gives the heuristic. <code>goals G H</code> gives several goals.`;
  const words = withoutFlags(lines.join(" "));
  const choice = lines.some((line) => line.includes("(--read-as "))
    ? " To choose, open it with “Paste a table or code” in the Map menu."
    : "";
  const field = html`<textarea
    aria-label="The graph as text"
    aria-invalid=${isError}
    spellcheck="false"
    autocapitalize="off"
    wrap="off"
    .value=${live(shown)}
    @input=${input}
    @blur=${() => editor.endTyping()}
  ></textarea>`;
  return html`${numbered(field, shown, fault ?? "")}
    <div class="under">
      <p class="key ${isError ? "error" : ""}" role="status">
        ${lines.length > 0 ? words + choice : hint}
      </p>
      <button
        class="plain"
        title="Lay the graph out afresh"
        @click=${() => graphEditor.edit({ kind: "tidy" })}
      >
        ${icon(WandSparkles)}Tidy
      </button>
    </div>`;
}
