/** How to read the map, every key, and the way to the manual. */

import { type TemplateResult, html, render } from "lit";
import { X } from "lucide";
import { siteFile } from "../../base/chunk-loader";
import type { MapKinds } from "../../state/map-kind";
import { TOOLS, type Tool } from "../../state/tools";
import { mountDialog } from "../../ui/panels/dialog";
import { icon } from "../../ui/panels/widgets";
import css from "./help.css?inline";

function toolKeys(tools: Tool[]): [string[], string] {
  return [tools.map((id) => TOOLS[id].key), tools.map((id) => TOOLS[id].name).join(", ")];
}

const keysOf = (kinds: MapKinds): [keys: string[], meaning: string][] => [
  [["Space"], "Play or pause"],
  [["←", "→"], "One step back or forward"],
  [["Home", "End"], "First or last step"],
  [["K"], "Mark this step as a stop"],
  [["PageUp", "PageDown"], "From stop to stop"],
  [["P"], "Present; a full stop blanks the screen"],
  [["[", "]"], "Slower or faster"],
  [["N"], "Step one neighbour at a time"],
  [["R"], "Show the search tree beside the map, or alone"],
  [["C"], "Compare searches side by side"],
  toolKeys(kinds.grid.tools),
  toolKeys(kinds.diagram.tools.filter((tool) => !kinds.grid.tools.includes(tool))),
  toolKeys(["dot"]),
  [["1–9"], "Paint this weight"],
  [["Shift", "arrows"], "Move the cursor; with Pan, the map"],
  [["Enter"], "Use the tool at the cursor"],
  [["Ctrl", "Shift", "arrows"], "Carry the node or the landmark at the cursor"],
  [["↑", "↓", "X"], "In 3D: move the cutting plane; turn it"],
  [["Shift", "arrows"], "In 3D, with Pan: turn; with Ctrl too, slide"],
  [["+", "−", "0"], "Zoom in, zoom out, fit"],
  [["Ctrl", "Z"], "Undo; with Shift, redo"],
  [["Ctrl", "O"], "Open a file"],
  [["Ctrl", "V"], "Open a table or a picture that you copied"],
  [["Ctrl", "S"], "Save the scene"],
];

function manual(): TemplateResult {
  // The single file holds its parts itself, and may be far from any site.
  const hasSite = [...document.scripts].some(({ src }) => src.startsWith(siteFile("parts/").href));
  if (!hasSite)
    return html`The manual is not in this file. To read it, open Help on a Wayfront site.`;
  const link = (page: string, name: string): TemplateResult =>
    html`<a href=${siteFile(`manual/${page}.html`).href} target="_blank" rel="noopener"
      >${name}</a
    >`;
  return html`${link("index", "The manual")} ${link("first-lecture", "Your first lecture")}
  ${link("first-homework", "Your first homework")} ${link("glossary", "Glossary")}`;
}

function help(kinds: MapKinds): TemplateResult {
  return html`<form method="dialog">
      <h2>How to read Wayfront</h2>
      <button aria-label="Close">${icon(X)}</button>
    </form>
    <p class="manual">${manual()}</p>
    <div class="columns">
      <section>
        <div class="anatomy">
          <div class="specimen" aria-hidden="true">
            <b class="g">4</b><b class="h">11</b><b class="f">15</b><i class="swatch parent"></i>
          </div>
          <div>
            <p><b class="g">g</b> is the cost of the best path found from the start.</p>
            <p><b class="h">h</b> is the heuristic. It estimates the cost to the goal.</p>
            <p><b class="f">f</b> = g + h estimates the cost of the whole path.</p>
          </div>
        </div>
        <p>
          <i class="swatch open"></i> A cell on the <b>frontier</b> (the open list) has been
          reached, and waits for its turn. Each step removes one of them. The searches differ mainly
          in which one they choose.
        </p>
        <p>
          <i class="swatch closed"></i> An <b>expanded</b> cell has had its turn: the search has
          looked at its neighbours. A darker shade means a higher g.
        </p>
        <p>
          <i class="swatch parent"></i> The arrow points to the cell’s <b>parent</b>. The path is
          these arrows, followed back from the goal. On a graph, the edge from the parent is blue.
        </p>
        <p>
          <i class="swatch swamp"></i> A move costs its length, 1 or √2, times the <b>weight</b> of
          the cell that it enters. Numbers on screen are rounded; the search’s own are exact.
        </p>
        <p>
          Under <b>Rules and course</b>, choose your course, and Wayfront uses its rules and its
          words. Point at an underlined term to see what it means.
        </p>
        <p>
          Point at a cell or a node to see what has happened to it. On a touch screen, tap it with
          the Pan tool. Click its name in a sentence to find it on the map.
        </p>
        <p>
          Drag S and G with any drawing tool. On a graph, click a node or a cost to change it. The
          right mouse button erases, the middle one moves the view, and the wheel zooms. On a touch
          screen, one finger paints, and two fingers move and zoom the view.
        </p>
      </section>
      <dl>
        ${keysOf(kinds).map(
          ([keys, meaning]) =>
            html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt>
              <dd>${meaning}</dd>`,
        )}
      </dl>
    </div>`;
}

export function showHelp(root: HTMLElement, kinds: MapKinds): void {
  const dialog = mountDialog(root, css, "guide", "How to read Wayfront");
  dialog.setAttribute("closedby", "any");
  render(help(kinds), dialog);
  dialog.showModal();
}
