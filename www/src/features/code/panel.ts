/** "Your code": the editor beside the map or, on a narrow screen, in turn with it. */

import { type TemplateResult, html, nothing, render } from "lit";
import { Code, FlaskConical, Map as MapIcon, Play, Square, X } from "lucide";
import { keepForReload } from "../../base/reload";
import type { AppState } from "../../state/app-state";
import { addStyles } from "../../ui/panels/dialog";
import { classNames, icon, iconButton } from "../../ui/panels/widgets";
import css from "./code.css?inline";
import { Debugger } from "./debugger";
import { CodeEditor } from "./editor";
import { fileBar, openFiles } from "./files";
import { KINDS, LANGUAGES, isKind } from "./languages";
import { obstacle } from "./runner";
import { results } from "./results";
import { Workspace } from "./workspace";

const NOT_SAVED = "The browser cannot save your code. Download it from the Files menu.";

function select(
  label: string,
  options: Record<string, string>,
  value: string,
  choose: (id: string) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) choose(target.value);
  };
  return html`<select aria-label=${label} @change=${change}>
    ${Object.entries(options).map(([id, name]) => html`<option value=${id} .selected=${id === value}>${name}</option>`)}
  </select>`;
}

class CodePanel {
  readonly #element = Object.assign(document.createElement("aside"), { ariaLabel: "Your code" });
  readonly #workspace = new Workspace();
  readonly #runs: Debugger;
  readonly #editor: CodeEditor;
  #isOpen = false;
  /** On a narrow screen, whether it is only a bar above the map. */
  #isFolded = false;

  constructor(private readonly app: AppState) {
    const [{ root }, workspace] = [app, this.#workspace];
    const tree = root.getRootNode();
    this.#runs = new Debugger(app, workspace, (isShown) => {
      this.#isFolded ||= isShown ?? false;
      this.#redraw();
    });
    this.#editor = new CodeEditor(tree instanceof ShadowRoot ? tree : document, {
      typed: (name, text) => {
        workspace.write(name, text);
        this.#redraw();
      },
      run: () => void this.#runs.run(false),
    });
    addStyles(root, css);
    addEventListener("storage", this.#redraw);
    this.#element.addEventListener("dragover", (event) => event.preventDefault());
    this.#element.addEventListener("drop", (event) => this.#drop(event), { capture: true });
    if (obstacle(workspace.choices.language))
      this.#runs.notice = { text: obstacle("python") ?? "" };
  }

  show(): void {
    this.#setOpen(true);
    this.draw();
  }

  open(kind: string | undefined): void {
    if (isKind(kind)) this.#workspace.choose({ kind });
    this.show();
    // On a phone the focus would raise the keyboard at once.
    if (matchMedia("(hover: hover)").matches) this.#editor.focus();
  }

  draw(): void {
    const [{ root, mode }, element, workspace] = [this.app, this.#element, this.#workspace];
    if (!this.#isOpen || mode.guide || root.matches(".presenting")) return element.remove();
    if (!element.isConnected) root.after(element);
    // It takes the theme of the view, as a second root.
    const isDark = root.matches(".dark");
    element.className = classNames({
      root: true,
      code: true,
      dark: isDark,
      folded: this.#isFolded,
    });
    render(this.#template(), element);
    this.#editor.show(workspace.shown, workspace.text(workspace.shown));
    const isMain = workspace.shown === this.#runs.result?.main.name;
    this.#editor.light(isMain ? this.#runs.litLine : undefined);
  }

  #redraw = (): void => this.app.changes.notify();

  #setOpen(isOpen: boolean): void {
    [this.#isOpen, this.#isFolded] = [isOpen, false];
    if (this.app.options.isFull) keepForReload("code", isOpen);
  }

  #change(apply: () => void): void {
    apply();
    this.#redraw();
  }

  #drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    openFiles(this.#workspace, this.#runs, files);
  }

  #close(): void {
    this.#runs.job?.stop();
    this.#change(() => this.#setOpen(false));
    this.app.root.querySelector("canvas")?.focus();
  }

  #choose(changed: Parameters<Workspace["choose"]>[0]): void {
    const runs = this.#runs;
    this.#workspace.choose(changed);
    runs.job?.stop();
    runs.result = undefined;
    const text = obstacle(this.#workspace.choices.language);
    runs.tell(text === undefined ? undefined : { text });
  }

  #buttons(): TemplateResult {
    const [runs, isHeuristic] = [this.#runs, this.#workspace.choices.kind === "heuristic"];
    const { job } = runs;
    const press = (): void => (job ? job.stop() : void runs.run(false));
    const test = html`<button
      class="plain"
      aria-disabled=${Boolean(job)}
      @click=${() => job ?? void runs.run(true)}
    >
      ${icon(FlaskConical)}Test
    </button>`;
    return html`<div class="buttons">
      <button class="run" title="Ctrl+Enter" @click=${press}>
        ${icon(job ? Square : Play)}${job ? "Stop" : isHeuristic ? "Check on this map" : "Run on this map"}
      </button>
      ${isHeuristic ? nothing : test}
      <button class="plain fold" @click=${() => this.#change(() => (this.#isFolded = true))}>
        ${icon(MapIcon)}Map
      </button>
    </div>`;
  }

  /** On a narrow screen, this is all that shows of the code while the map does. */
  #bar(): TemplateResult {
    const { litLine, result } = this.#runs;
    const text = litLine && result?.main.text.split("\n")[litLine.line - 1]?.trim();
    return html`<button class="bar" @click=${() => this.#change(() => (this.#isFolded = false))}>
      ${icon(Code)}<b>${litLine ? `Line ${litLine.line}` : "Your code"}</b><samp>${text}</samp>
    </button>`;
  }

  #template(): TemplateResult {
    const [workspace, runs] = [this.#workspace, this.#runs];
    const { language, kind } = workspace.choices;
    const goTo = (line: number): void => {
      workspace.shown = runs.result?.main.name ?? workspace.main;
      this.draw();
      this.#editor.goTo(line);
    };
    return html`<div class="sheet">
      ${this.#bar()}
      <div class="choices">
        <h2>Your code</h2>
        ${select("What it is", KINDS, kind, (id) => isKind(id) && this.#choose({ kind: id }))}
        ${select("Language", LANGUAGES, language, (id) => this.#choose({ language: id === "python" ? id : "javascript" }))}
        ${iconButton("Close your code", "", X, () => this.#close())}
      </div>
      ${fileBar(workspace, runs, this.#redraw)} ${this.#editor.element}
      ${workspace.isSaved ? nothing : html`<p class="error" role="alert">${NOT_SAVED}</p>`}
      ${this.#buttons()} ${results(runs, kind === "heuristic", goTo)}
    </div>`;
  }
}

const panels = new WeakMap<AppState, CodePanel>();

function panelOf(app: AppState): CodePanel {
  const panel = panels.get(app) ?? new CodePanel(app);
  panels.set(app, panel);
  return panel;
}

/** `kind` is the search to write, if that is not the one that was chosen last. */
export function showCode(app: AppState, kind?: string): void {
  panelOf(app).open(kind);
}

/** After a reload. It leaves the focus alone, or the keys for stepping would edit the program. */
export function restoreCode(app: AppState): void {
  panelOf(app).show();
}

/** The view calls this whenever it is drawn. */
export function drawCode(app: AppState): void {
  panels.get(app)?.draw();
}
