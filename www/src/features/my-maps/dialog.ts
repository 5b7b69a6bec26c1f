/** The My maps dialog: a card for each saved map. */

import { type TemplateResult, html, nothing, render } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { Copy, Pencil, Trash2, Undo2, X } from "lucide";
import type { AppState } from "../../state/app-state";
import { outcomeLine } from "../../ui/panels/tabbed-dialog";
import { mountDialog } from "../../ui/panels/dialog";
import { icon, iconButton, onInput } from "../../ui/panels/widgets";
import { dateOf, pictureOf } from "../../ui/panels/saved-labels";
import { Manager } from "./manager";
import type { SavedMap } from "../../state/saved/map-store";
import css from "./maps.css?inline";
import type { MyMaps } from "../../state/saved/my-maps";

/** More maps than this get a search field. */
const FEW = 8;

const managers = new WeakMap<AppState, Manager>();

function select(input: Element | undefined): void {
  if (input instanceof HTMLInputElement) queueMicrotask(() => input.select());
}

/** What had the focus is gone once `work` is done, so it goes to a button of the same card. */
function act(manager: Manager, id: string, work: Promise<void>): void {
  const focus = (): void =>
    manager.dialog.querySelector<HTMLElement>(`[data-map="${CSS.escape(id)}"] button`)?.focus();
  manager.attempt(work.then(focus));
}

function titleField(manager: Manager, { id, title }: SavedMap): TemplateResult {
  const leave = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && manager.renaming === id)
      manager.attempt(manager.rename(id, target.value));
  };
  const press = (event: KeyboardEvent): void => {
    const { key, target, isComposing } = event;
    if (!/^(Enter|Escape)$/.test(key) || isComposing || !(target instanceof HTMLInputElement))
      return;
    // Escape would close the dialog too.
    event.preventDefault();
    act(manager, id, manager.rename(id, key === "Enter" ? target.value : title));
  };
  return html`<input
    aria-label="Title"
    value=${title}
    maxlength=${manager.app.catalogue.maxText}
    ${ref(select)}
    @blur=${leave}
    @keydown=${press}
  />`;
}

function card(manager: Manager, map: SavedMap): TemplateResult {
  const [{ id }, name, { opener, editor }] = [map, map.title || "Untitled", manager.app];
  if (manager.isDeleted(id))
    return html`<li class="deleted" data-map=${id}>
      <p role="status">“${name}” is deleted.</p>
      <button
        class="plain"
        aria-label="Undo deleting ${name}"
        @click=${() => act(manager, id, manager.restore(id))}
      >
        ${icon(Undo2)}Undo
      </button>
    </li>`;
  const isOpen = id === editor.document.id;
  return html`<li data-map=${id} aria-current=${isOpen}>
    <button class="open" aria-label=${name} @click=${() => manager.leaveFor(opener.openSaved(id))}>
      ${pictureOf(map)}<b>${name}</b>
    </button>
    ${manager.renaming === id ? titleField(manager, map) : nothing}
    <div class="foot">
      <small>${dateOf(map)}</small>
      ${iconButton(`Rename ${name}`, "", Pencil, () => manager.change(() => (manager.renaming = id)))}
      ${iconButton(`Copy ${name}`, "", Copy, () => manager.attempt(manager.copy(id)), true)}
      ${map.version ? iconButton(`Delete ${name}`, "", Trash2, () => act(manager, id, manager.delete(id)), true) : nothing}
    </div>
  </li>`;
}

function content(manager: Manager): TemplateResult {
  const [{ all, dialog }, words] = [manager, manager.filter.trim().toLowerCase()];
  const shown = all.filter(({ title }) => (title || "Untitled").toLowerCase().includes(words));
  const search = html`<input
    type="search"
    aria-label="Find a map"
    placeholder="Find a map by its title"
    @input=${onInput((text) => manager.change(() => (manager.filter = text)))}
  />`;
  return html`<div class="top">
      <h2>My maps</h2>
      ${all.length > FEW ? search : nothing}${iconButton("Close", "", X, () => dialog.close())}
    </div>
    <ul>
      ${repeat(
        shown,
        ({ id }) => id,
        (map) => card(manager, map),
      )}
    </ul>
    ${shown.length === 0 && words ? html`<p>No title has these letters in it.</p>` : nothing}
    <p class="hint">
      These maps are saved in this browser only, and clearing its data deletes them. To keep a map
      elsewhere, open it and choose Save in the Map menu.
    </p>
    ${outcomeLine(manager)}`;
}

function create(root: HTMLElement, app: AppState, maps: MyMaps): Manager {
  const dialog = mountDialog(root, css, "maps", "My maps");
  dialog.setAttribute("closedby", "any");
  const redraw = (): void => void render(dialog.open ? content(manager) : nothing, dialog);
  const manager: Manager = new Manager(app, dialog, redraw, maps);
  dialog.addEventListener("close", redraw);
  return manager;
}

export async function showMyMaps(app: AppState, maps: MyMaps): Promise<void> {
  const { root } = app;
  const manager = managers.get(app) ?? create(root, app, maps);
  managers.set(app, manager);
  // A browser that is short of room may otherwise delete a site's storage. Some ask the user here.
  void navigator.storage?.persist?.();
  app.timeline.pause();
  manager.dialog.showModal();
  await manager.begin();
  manager.dialog.querySelector<HTMLElement>("li button")?.focus();
}
