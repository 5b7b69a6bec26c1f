/** All that the import dialog knows. The scene stays as it is until `open`. */

import type { Choices, Layout, Preview } from "../../../generated/import";
import { describe } from "../../base/files";
import { StoredText } from "../../base/stored-text";
import type { AppState } from "../../state/app-state";
import { Importer, openAttempt } from "./importer";
import { Queries } from "./queries";
import type { Attempt } from "./worker";

type State = Pick<
  AppState,
  "changes" | "editor" | "engine" | "messages" | "opener" | "scene" | "tabs" | "viewport"
>;

const PASTED = new StoredText("wayfront-table");

/** Once one of a list is chosen, the reader offers no others, and the user may want them back. */
function keepOffers(preview: Preview, before: Preview | undefined, choices: Choices): void {
  if (!before) return;
  if (choices.cost) preview.costs = before.costs;
  if (choices.part) preview.parts = before.parts;
  if (!choices.reading && !choices.layouts) return;
  const fresh = new Map(preview.readings.map((reading) => [reading.id, reading]));
  preview.readings = before.readings.map((reading) => fresh.get(reading.id) ?? reading);
}

export class Importing {
  choices: Choices = {};
  attempt: Attempt | undefined;
  /** From 0 to 1, while the files are being read. */
  read: number | undefined;
  /** What is in the field for pasting. It is kept until its map opens. */
  readonly pasted = PASTED;
  /** What is wrong with that text, when the user is back at its field. */
  fault = "";
  #importer: Importer | undefined;
  #isOver = false;
  #hasPreview = false;

  constructor(
    private readonly app: State,
    public files: File[],
    private readonly view: { redraw(): void; close(): void },
  ) {}

  /** Whether there is anything to decide. A preview stays once it is shown. */
  get hasPreview(): boolean {
    return this.attempt !== undefined && this.#hasPreview;
  }

  /** The files in the order of the preview: the edges, and then the nodes. */
  get ordered(): File[] {
    const nodes = this.attempt?.preview.tables.find(({ kind }) => kind === "nodes")?.name;
    const isNodes = ({ name }: File): number =>
      Number(nodes === name || nodes?.startsWith(`${name}, sheet`) === true);
    return this.files.toSorted((a, b) => isNodes(a) - isNodes(b));
  }

  get isPasted(): boolean {
    return /^Pasted (table\.tsv|text)$/.test(this.ordered[0]?.name ?? "");
  }

  /** Goes back from what was pasted to its text. */
  async correct(fault: string = this.attempt?.fault ?? ""): Promise<void> {
    this.pasted.text = (await this.ordered[0]?.text()) ?? "";
    [this.files, this.attempt, this.choices] = [[], undefined, {}];
    [this.fault, this.#hasPreview] = [fault.replace(/^Pasted [\w.]+: /, ""), false];
    this.#show(undefined);
  }

  type(text: string): void {
    this.pasted.text = text;
    this.view.redraw();
  }

  /** What was chosen for one reading or one sheet has no bearing on another. */
  chooseAfresh(changed: Pick<Choices, "part" | "reading">): void {
    this.choices = { part: this.choices.part, ...changed };
    this.begin();
  }

  choose(changed: Choices): void {
    this.choices = { ...this.choices, ...changed };
    this.begin();
  }

  lay(table: number, layout: Layout): void {
    const layouts = [0, 1].map((index) =>
      index === table ? layout : (this.choices.layouts?.[index] ?? {}),
    );
    this.choose({ layouts });
  }

  use(files: File[]): void {
    this.files = files;
    this.begin();
  }

  begin(): void {
    this.#read().catch((error: unknown) => this.#fail(error));
  }

  open(): void {
    this.#open().catch((error: unknown) => this.#fail(error));
  }

  cancel(): void {
    this.#isOver = true;
    this.#importer?.stop();
  }

  async #read(): Promise<void> {
    if (this.read !== undefined) {
      this.#importer?.stop();
      this.#importer = undefined;
    }
    this.#show(0);
    const importer = (this.#importer ??= new Importer(
      (read) => this.read !== undefined && this.#show(read),
    ));
    const attempt = await importer.read(await this.#withMap(), this.choices);
    if (importer !== this.#importer) return;
    keepOffers(attempt.preview, this.attempt?.preview, this.choices);
    this.attempt = attempt;
    this.#hasPreview ||= this.#leavesDoubt(attempt);
    if (this.hasPreview) this.#show(undefined);
    else await this.#open();
  }

  /** Anything may be on the clipboard, so what is pasted is always shown first. */
  #leavesDoubt({ preview, notes, fault }: Attempt): boolean {
    const { tables, costs, picture, readings, parts, reading, moves } = preview;
    if (picture || tables.length + costs.length + parts.length > 0) return true;
    if (fault !== undefined) return readings.length > 0;
    const isDrawn = reading !== null && moves !== null;
    const offersChoice = notes.some((note) =>
      /\(--(read-as|(un)?directed|first-node)\b/.test(note),
    );
    return this.isPasted || isDrawn || offersChoice;
  }

  /** A list of queries that comes alone is for the map on screen. */
  async #withMap(): Promise<File[]> {
    const { files, app } = this;
    if (
      !/grid|world/.test(app.scene.map.kind) ||
      !files.every(({ name }) => /\.(3d)?scen$/i.test(name))
    )
      return files;
    const text = await app.engine.write(app.scene);
    return [new File([text], app.scene.settings.title), ...files];
  }

  async #open(): Promise<void> {
    const { attempt, app } = this;
    if (!attempt) return;
    this.#show(1);
    const opened = await openAttempt(app.engine, attempt, this.ordered);
    if (this.#isOver) return;
    if (this.isPasted) this.pasted.text = "";
    // A preview has said all this.
    const notes = this.hasPreview ? [] : [attempt.summary ?? "", ...opened.notes].filter(Boolean);
    app.opener.create(app.opener.inCourse({ ...opened, notes }));
    const { map } = opened.scene;
    if (this.#importer && attempt.queries.length > 0) {
      app.tabs.setQueries(new Queries(app, map, attempt.queries, this.#importer));
      this.#importer = undefined;
      app.tabs.show("queries");
    }
    this.view.close();
  }

  #show(read: number | undefined): void {
    this.read = read;
    this.view.redraw();
  }

  #fail(error: unknown): void {
    if (this.#isOver) return;
    if (this.isPasted) return void this.correct(describe(error));
    this.view.close();
    this.app.messages.tell({ lines: [describe(error)], isError: true });
  }
}
