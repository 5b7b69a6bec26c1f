/** A graph or a puzzle as text, in step with the picture. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { WandSparkles } from "lucide";
import { withoutFlags } from "../../../state/reading";
import type { AppState } from "../../../state/app-state";
import { numbered } from "../numbered";
import { icon, onInput } from "../widgets";
import { tilesEditor } from "./tiles-editor";

type State = Pick<
  AppState,
  "changes" | "editor" | "frames" | "graphEditor" | "graphText" | "scene"
>;

const HINTS = {
  graph: html`<code>S A 2</code> is two-way, <code>A -> B 3</code> is one-way, and
    <code>h(A) = 4</code> gives the heuristic. <code>goals G H</code> gives several goals.`,
  tiles: "Drag a tile onto another to exchange them, or type the boards, with _ for the blank.",
  problem: html`Write a move as
    <code>move jump: if n &lt; 9 and n % 2 == 0 then n = n + 3 cost 2</code>. A line
    <code>h:</code> gives the heuristic, and <code>allow:</code> a rule for every state.`,
};

export function text(app: State): TemplateResult {
  const {
    graphEditor,
    graphText,
    editor,
    scene: {
      map: { puzzle },
    },
  } = app;
  const noun = puzzle ? "puzzle" : "graph";
  const { text: shown, notes, fault } = graphText.shown;
  const [lines, isError] = [
    fault === null
      ? notes
      : [
          `${fault.replace(/\.$/, "")}.`,
          `The ${puzzle ? "tree" : "map"} shows the last ${noun} that had no fault.`,
        ],
    fault !== null,
  ];
  const input = onInput((typed) => graphText.type(typed));
  const hint = HINTS[puzzle?.tiles ? "tiles" : puzzle ? "problem" : "graph"];
  // A problem has long lines, and few of them.
  const isWrapped = Boolean(puzzle && !puzzle.tiles);
  const words = withoutFlags(lines.join(" "));
  const choice = lines.some((line) => line.includes("(--read-as "))
    ? " To choose, open it with “Paste a table or code” in the Map menu."
    : "";
  const field = html`<textarea
    aria-label="The ${noun} as text"
    aria-invalid=${isError}
    spellcheck="false"
    autocapitalize="off"
    wrap=${isWrapped ? "soft" : "off"}
    .value=${live(shown)}
    @input=${input}
    @blur=${() => editor.endTyping()}
  ></textarea>`;
  const tidy = html`<button
    class="plain"
    title="Lay the graph out afresh"
    @click=${() => graphEditor.edit({ kind: "tidy" })}
  >
    ${icon(WandSparkles)}Tidy
  </button>`;
  return html`${tilesEditor(app)}${numbered(field, shown, fault ?? "", isWrapped)}
    <div class="under">
      <p class="key ${isError ? "error" : ""}" role="status">
        ${lines.length > 0 ? words + choice : hint}
      </p>
      ${puzzle ? nothing : tidy}
    </div>`;
}
