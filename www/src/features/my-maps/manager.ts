/** All that the My maps dialog knows: renaming, copying, and deleting with a way back. */

import { MapDocument } from "../../state/map-document";
import type { AppState } from "../../state/app-state";
import { TabbedDialog } from "../../ui/panels/tabbed-dialog";
import { type SavedMap, type StoredMap, removeMap, writeMap } from "../../state/saved/map-store";
import type { MyMaps } from "../../state/saved/my-maps";
import { drawPictures } from "./pictures";

export class Manager extends TabbedDialog {
  /** Until the page is closed, by id. */
  readonly deleted = new Map<string, StoredMap>();
  /** The id of the map whose title is being typed. */
  renaming: string | undefined;
  filter = "";
  /** The ids as they are on screen. No card moves under the pointer while the dialog is open. */
  #order: string[] = [];
  #updates = 0;

  constructor(
    app: AppState,
    dialog: HTMLDialogElement,
    redraw: () => void,
    private readonly maps: MyMaps,
  ) {
    super(app, dialog, redraw);
  }

  get all(): SavedMap[] {
    const deleted = [...this.deleted.values()].map(({ map }) => map);
    const byId = new Map([...deleted, ...this.maps.listed].map((map) => [map.id, map]));
    const placed = new Set(this.#order);
    const others = [...byId.values()].filter(({ id }) => !placed.has(id));
    this.#order.unshift(...others.toSorted((a, b) => b.editedAt - a.editedAt).map(({ id }) => id));
    return this.#order.flatMap((id) => byId.get(id) ?? []);
  }

  isDeleted(id: string): boolean {
    return this.deleted.has(id) && this.maps.listed.every((map) => map.id !== id);
  }

  async begin(): Promise<void> {
    [this.#order, this.filter, this.renaming, this.outcome] = [[], "", undefined, undefined];
    await this.#update();
  }

  async rename(id: string, typed: string): Promise<void> {
    const [{ editor }, title] = [this.app, typed.trim()];
    this.change(() => (this.renaming = undefined));
    const document = await this.#document(id);
    const { scene } = document;
    if (title === scene.settings.title) return;
    if (document === editor.document) editor.annotate({ title });
    else {
      document.scene = { ...scene, settings: { ...scene.settings, title } };
      this.maps.save(document);
    }
    await this.#update();
  }

  async copy(id: string): Promise<void> {
    const scene = structuredClone((await this.#document(id)).scene);
    const ending = " (copy)";
    const title = (scene.settings.title || "Untitled").slice(
      0,
      this.app.catalogue.maxText - ending.length,
    );
    scene.settings.title = title + ending;
    const copy = new MapDocument(scene);
    this.#order.splice(this.#order.indexOf(id) + 1, 0, copy.id);
    this.maps.save(copy);
    await this.#update();
  }

  async delete(id: string): Promise<void> {
    await this.maps.settled;
    const stored = await removeMap(id);
    if (stored) this.deleted.set(id, stored);
    // There may be room now for what the storage had refused.
    for (const document of this.maps.unsaved) this.maps.save(document);
    await this.#update();
  }

  async restore(id: string): Promise<void> {
    const stored = this.deleted.get(id);
    this.deleted.delete(id);
    if (!stored) return;
    await writeMap(stored).catch((error: unknown) => {
      this.deleted.set(id, stored);
      throw error;
    });
    await this.#update();
  }

  async #document(id: string): Promise<MapDocument> {
    const opened = await this.maps.open(id);
    if (!opened) throw new Error("That map was deleted in another tab.");
    return opened.document;
  }

  async #update(): Promise<void> {
    await this.maps.settled;
    await this.maps.refresh();
    this.redraw();
    const turn = ++this.#updates;
    const isWanted = (): boolean => this.dialog.open && turn === this.#updates;
    this.attempt(drawPictures(this.app, this.maps, this.maps.listed, isWanted, this.redraw));
  }
}
