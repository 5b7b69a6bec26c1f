/** The form that edits a node or an edge where it stands. */

import { type TemplateResult, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Trash2 } from "lucide";
import type { Point } from "../../engine/types";
import type { Arrangement } from "../../render/graph/arrangement";
import { along } from "../../render/graph/geometry";
import type { EarlyKeys, Form } from "../../state/early-keys";
import type { AppState } from "../../state/app-state";
import { type Part, icon, onInput } from "./widgets";

type State = Pick<AppState, "graphEditor" | "viewport">;

/** Keeps the form clear of what it edits, in pixels. */
const GAP = 10;

function field(
  label: string,
  value: string,
  change: (value: string) => void,
  isNumber: boolean,
): TemplateResult {
  return html`<label
    >${label}<input
      type="text"
      value=${value}
      inputmode=${isNumber ? "decimal" : "text"}
      autocomplete="off"
      spellcheck="false"
      @input=${onInput(change)}
  /></label>`;
}

const focused = new WeakSet<Element>();

/** Gives a field the focus, once for each form. Typing goes on from where the early keys left it. */
export function focusInspector(root: HTMLElement, early: EarlyKeys): void {
  const inputs = [...root.querySelectorAll<HTMLInputElement>(".inspector input")];
  const input = inputs[early.field] ?? inputs[0];
  if (!input || focused.has(input)) return;
  focused.add(input);
  queueMicrotask(() => {
    input.focus({ preventScroll: true });
    input.setSelectionRange(early.hasTyped ? input.value.length : 0, input.value.length);
  });
}

function edgeFields(
  app: State,
  form: Extract<Form, { kind: "setEdge" }>,
  names: (string | undefined)[],
): TemplateResult {
  const way = (arrow: string, isOneWay: boolean, isReversed: boolean): TemplateResult => {
    const choose = (): void => {
      Object.assign(form, { isOneWay, isReversed });
      app.graphEditor.submit();
    };
    const [from, to] = isReversed ? names.toReversed() : names;
    return html`<button
      type="button"
      aria-pressed=${form.isOneWay === isOneWay && form.isReversed === isReversed}
      @click=${choose}
    >
      ${from} ${arrow} ${to}
    </button>`;
  };
  // A phone's keypad for numbers has no minus sign.
  return html`${field("Cost", form.cost, (cost) => (form.cost = cost), false)}
    <div class="segments">
      ${way("–", false, false)}${way("→", true, false)}${way("→", true, true)}
    </div>`;
}

function subject(
  app: State,
  form: Form,
  { cards, links }: Arrangement,
): [at: Point, height: number, fields: TemplateResult] | undefined {
  if (form.kind === "setNode") {
    const card = cards.get(form.node);
    const fields = html`${field("Name", form.name, (name) => (form.name = name), false)}${field("h", form.h, (h) => (form.h = h), true)}`;
    return card && [card.centre, card.height, fields];
  }
  const link = links[form.edge];
  if (!link) return undefined;
  const names = [link.edge.from, link.edge.to].map((node) => cards.get(node)?.node.name);
  return [
    link.label?.centre ?? along(link.line, 0.5)[0],
    link.label?.height ?? 0,
    edgeFields(app, form, names),
  ];
}

export function inspector(app: State, arrangement: Arrangement | undefined): Part {
  const {
    viewport: { camera },
    graphEditor,
  } = app;
  const { form, formError } = graphEditor;
  const shown = form && arrangement && subject(app, form, arrangement);
  if (!shown) return nothing;
  const [[x, y], height, fields] = shown;
  const side =
    y < camera.height / 2
      ? `top: ${y + height / 2 + GAP}px`
      : `bottom: ${camera.height - y + height / 2 + GAP}px`;
  const submit = (event: Event): void => {
    event.preventDefault();
    graphEditor.submit();
  };
  const remove = (): void => {
    graphEditor.dismiss();
    if (form.kind === "setNode") graphEditor.remove("node", form.node);
    else graphEditor.remove("edge", form.edge);
  };
  const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const isInside =
      relatedTarget instanceof Element && relatedTarget.closest("form") === currentTarget;
    if (!isInside && document.hasFocus() && graphEditor.form === form) graphEditor.submit();
  };
  // Safari gives a pressed button no focus, which would look like leaving the form.
  const keepFocus = (event: MouseEvent): void => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  };
  return html`${keyed(
    form,
    html`<form
      class="inspector"
      aria-label=${form.kind === "setNode" ? "Node" : "Edge"}
      style="--x: ${x}px; ${side}"
      @submit=${submit}
      @focusout=${leave}
      @mousedown=${keepFocus}
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && graphEditor.dismiss()}
    >
      ${fields}
      <button class="plain">OK</button>
      <button type="button" aria-label="Delete" title="Delete" @click=${remove}>
        ${icon(Trash2)}
      </button>
      ${formError ? html`<p role="alert">${formError}</p>` : nothing}
    </form>`,
  )}`;
}
