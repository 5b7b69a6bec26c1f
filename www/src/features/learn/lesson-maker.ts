/** Making a lesson of one's own maps. A scene is a copy of its map, and takes up the map's corrections. */

import { download } from "../../base/files";
import { MapDocument } from "../../state/map-document";
import type { TabbedDialog } from "../../ui/panels/tabbed-dialog";
import { unfinishedText } from "../share/fields";
import { readMap } from "../../state/saved/map-store";
import { type DraftFile, type DraftScene, Drafts, detached, fileText } from "./draft";

/** The author's own text of a graph is not for students. */
function parseScene(text: string): DraftScene {
  const { typed: _, ...scene } = JSON.parse(text);
  return scene;
}

function differ(one: DraftScene, other: DraftScene, ignored: string[]): boolean {
  const [first, second] = [one, other].map((scene) =>
    JSON.stringify(Object.entries(scene).filter(([key]) => !ignored.includes(key))),
  );
  return first !== second;
}

const NOT_CONTENT = ["map", "isEdited", "unfinished"];
const WORDS = ["title", "note", "stops"];

export class LessonMaker {
  readonly drafts = new Drafts();
  /** The maps that the scenes were taken from, as they now are, by id. */
  #maps = new Map<string, DraftScene>();
  /** What a scene was before it took up a correction, by the id of its map. */
  readonly #uncorrected = new Map<string, DraftScene>();

  constructor(private readonly desk: TabbedDialog) {}

  /** Whether the map of a scene has changes that the lesson lacks. */
  isOutdated(scene: DraftScene): boolean {
    const now = this.#maps.get(scene.map ?? "");
    return now !== undefined && differ(scene, now, NOT_CONTENT);
  }

  /** Call this before the maker is shown. */
  async refresh(): Promise<void> {
    await this.desk.app.graphEditor.settled;
    const { engine, editor, scene, maps } = this.desk.app;
    await maps?.settled;
    const found = new Map<string, DraftScene>();
    for (const { map: id } of this.drafts.file.lesson) {
      if (!id) continue;
      const stored =
        id === editor.document.id ? undefined : await readMap(id).catch(() => undefined);
      const text = id === editor.document.id ? await engine.write(scene) : stored?.text;
      if (text) found.set(id, parseScene(text));
    }
    const seen = this.#maps;
    this.#maps = found;
    this.drafts.change(this.drafts.file.lesson.map((old) => this.#corrected(old, seen)));
  }

  /**
   * New words are a correction, and so is any change of a scene that was opened from here.
   * Another change may be the beginning of the next scene, so it waits.
   */
  #corrected(scene: DraftScene, seen: Map<string, DraftScene>): DraftScene {
    const map = scene.map ?? "";
    const [now, before] = [this.#maps.get(map), seen.get(map)];
    // A correction that the user has undone must not come back.
    if (!now || (before && !differ(before, now, NOT_CONTENT))) return scene;
    this.#uncorrected.delete(map);
    const isCorrection = scene.isEdited || !differ(scene, now, [...NOT_CONTENT, ...WORDS]);
    if (!isCorrection || "unfinished" in now || !this.isOutdated(scene)) return scene;
    this.#uncorrected.set(map, scene);
    this.desk.tell(`“${now.title || "Untitled"}” has taken up the changes of its map.`);
    return { ...now, map };
  }

  /** From now on only this scene follows the map. An earlier one, in any lesson, stays as it was. */
  async add(): Promise<void> {
    const { engine, editor, scene } = this.desk.app;
    const [{ id }, added] = [editor.document, parseScene(await engine.write(scene))];
    const fault = unfinishedText(this.desk.app);
    if (fault) throw new Error(`${fault} Correct that first.`);
    // The user has now said that what looked like a correction is a scene of its own.
    const original = this.#uncorrected.get(id);
    const lesson = this.drafts.file.lesson.map((old) => (old.map === id && original) || old);
    const last = lesson.at(-1);
    if (last && !differ(last, added, NOT_CONTENT))
      return this.desk.tell("This scene is the last one of the lesson already.");
    const others = detached({ ...this.drafts.file, lesson }, id).lesson;
    this.drafts.detachOthers(id);
    this.#uncorrected.delete(id);
    this.#maps.set(id, added);
    this.desk.change(() => this.drafts.change([...others, { ...added, map: id }]));
  }

  update(index: number): void {
    const map = this.drafts.file.lesson[index]?.map ?? "";
    const now = this.#maps.get(map);
    if (now) this.desk.change(() => this.drafts.splice(index, 1, { ...now, map }));
  }

  /** Opens a scene's own map, or a new one if that has gone its own way. */
  async edit(index: number): Promise<void> {
    const [{ app }, { lesson: scenes }] = [this.desk, this.drafts.file];
    const scene = scenes[index];
    if (!scene) return;
    const own = scene.map && !this.isOutdated(scene) ? await app.maps?.open(scene.map) : undefined;
    const text = JSON.stringify({ ...scene, map: undefined, isEdited: undefined });
    const opened = own ?? (await app.engine.call((api) => api.read(text)));
    const document = own?.document ?? new MapDocument(opened.scene);
    document.isOwn = true;
    this.drafts.change(scenes.with(index, { ...scene, map: document.id, isEdited: true }));
    app.opener.adopt({ ...opened, document });
  }

  /** The text of the lesson's file, which now has the corrections for good. */
  finish(): string {
    this.#uncorrected.clear();
    this.drafts.change(this.drafts.file.lesson.map((scene) => ({ ...scene, isEdited: undefined })));
    return fileText(this.drafts.file);
  }

  async save(): Promise<void> {
    const text = this.finish();
    await this.desk.app.engine.callFull((api) => api.lesson(text));
    download(
      this.drafts.file.title || "lesson",
      ".json",
      new Blob([text], { type: "application/json" }),
    );
  }

  async take(file: DraftFile): Promise<void> {
    this.finish();
    this.drafts.take(file);
    await this.refresh();
    this.desk.change(() => {});
  }

  /** From the text of a lesson file. */
  async load(text: string): Promise<void> {
    if (text === this.finish()) return;
    const { engine } = this.desk.app;
    const lesson = (await engine.callFull((api) => api.lessonScenes(text))).map(parseScene);
    const { title, summary } = await engine.callFull((api) => api.lesson(text));
    await this.take({ wayfront: 1, title, summary: summary || undefined, lesson });
  }
}
