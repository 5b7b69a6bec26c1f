/** One state of a puzzle in large, why it has its h, and the solution move by move. */

import { type TemplateResult, html, nothing } from "lit";
import { ChartLine, ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import type { PuzzleView, Report } from "../../../../generated/types";
import { loadChunk } from "../../../base/chunk-loader";
import type { AppState } from "../../../state/app-state";
import { puzzleViewer } from "../../../state/puzzle-viewer";
import { illustration } from "../illustration";
import { type Part, icon, iconButton, sentence } from "../widgets";

function player(app: AppState, { node, solution }: PuzzleView): Part {
  if (solution.length < 2) return nothing;
  const [viewer, nodes] = [puzzleViewer(app.frames), solution.map(([each]) => each)];
  const at = nodes.indexOf(node);
  const go = (to: number) => (): void => viewer.choose(app, nodes[to] ?? node);
  const play = (): void => {
    if (viewer.isPlaying) viewer.pause();
    else viewer.play(app, nodes.slice(at > 0 && at < nodes.length - 1 ? at : 0));
  };
  const standing =
    at > 0
      ? `Move ${at} of ${nodes.length - 1}: ${solution[at]?.[1]}`
      : at === 0
        ? "The start"
        : "";
  return html`<div class="player" role="group" aria-label="The solution">
    ${iconButton("Previous move", "", ChevronLeft, go(at - 1))}
    <button class="plain" @click=${play}>
      ${icon(viewer.isPlaying ? Pause : Play)}${viewer.isPlaying ? "Pause" : "Play the solution"}
    </button>
    ${iconButton("Next move", "", ChevronRight, go(at + 1))}
    <output>${standing}</output>
  </div>`;
}

function sets(app: AppState, view: PuzzleView): Part {
  if (view.sets.length === 0) return nothing;
  const button = ([node, name, isShown]: PuzzleView["sets"][number]): TemplateResult =>
    html`<button
      class="plain"
      aria-pressed=${isShown}
      @click=${() => puzzleViewer(app.frames).choose(app, node)}
    >
      ${name}
    </button>`;
  return html`<p class="key">The map shows only the states that have these dots left:</p>
    <div class="sets" role="group" aria-label="Dots that are left">${view.sets.map(button)}</div>`;
}

export function state(app: AppState, report: Report | undefined): Part {
  const [view, { map }] = [report?.puzzle, app.scene];
  if (!view) return nothing;
  const compare = (): void =>
    app.messages.attempt(loadChunk("experiment").then(({ showExperiment }) => showExperiment(app)));
  const told = report?.story?.node === view.node ? report.story.title : undefined;
  return html`<div class="state-shown ${app.timeline.isPlaying ? "hurried" : ""}">
      ${map.kind === "dots" ? nothing : illustration(view.map, view.name)}
    </div>
    <p class="reason">
      ${view.reason.length > 0 ? sentence(app, view.reason) : told && sentence(app, told)}
    </p>
    ${sets(app, view)} ${player(app, view)}
    ${
      map.puzzle?.tiles && app.options.isFull
        ? html`<button class="plain many" @click=${compare}>
            ${icon(ChartLine)}Compare on many boards
          </button>`
        : nothing
    }`;
}
