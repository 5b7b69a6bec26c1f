/** All that the import dialog knows. The scene stays as it is until `open`. */

import type { Choices, Layout } from "../../generated/import";
import { PASTED_TABLE, describe } from "../model/files";
import { Kept } from "../model/kept";
import type { Workbench } from "../model/workbench";
import { Importer, openAttempt } from "./importer";
import { Queries } from "./queries";
import type { Attempt } from "./worker";

const TABLE = new Kept("wayfront-table");

export class Importing {
  choices: Choices = {};
  attempt: Attempt | undefined;
  /** From 0 to 1, while the files are being read. */
  read: number | undefined;
  /** What is in the field for a table. It is kept until the table opens. */
  readonly table = TABLE;
  /** What is wrong with that table, when the user is back at its field. */
  fault = "";
  #importer: Importer | undefined;
  #isOver = false;

  constructor(
    private readonly bench: Workbench,
    public files: File[],
    private readonly view: { redraw(): void; close(): void },
  ) {}

  /** Whether there is anything to decide. */
  get hasPreview(): boolean {
    const preview = this.attempt?.preview;
    return (
      preview !== undefined &&
      (preview.tables.length + preview.costs.length > 0 || preview.picture !== null)
    );
  }

  /** The files in the order of the preview: the edges, and then the nodes. */
  get ordered(): File[] {
    const first = this.attempt?.preview.tables[0]?.name;
    return this.files.toSorted((a, b) => Number(b.name === first) - Number(a.name === first));
  }

  get isPasted(): boolean {
    return this.ordered[0]?.name === PASTED_TABLE;
  }

  /** Goes back from a pasted table to its text. */
  async correct(fault: string = this.attempt?.fault ?? ""): Promise<void> {
    this.table.text = (await this.ordered[0]?.text()) ?? "";
    [this.files, this.attempt, this.choices, this.fault] = [[], undefined, {}, fault];
    this.#show(undefined);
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
    const costs = this.attempt?.preview.costs ?? [];
    const attempt = await importer.read(await this.#withMap(), this.choices);
    if (importer !== this.#importer) return;
    // Once a cost is chosen the reader offers no others.
    if (this.choices.cost) attempt.preview.costs = costs;
    this.attempt = attempt;
    if (this.hasPreview) this.#show(undefined);
    else await this.#open();
  }

  /** A list of queries that comes alone is for the map on screen. */
  async #withMap(): Promise<File[]> {
    const { files, bench } = this;
    if (
      !/grid|world/.test(bench.scene.map.kind) ||
      !files.every(({ name }) => /\.(3d)?scen$/i.test(name))
    )
      return files;
    const text = await bench.engine.write(bench.scene);
    return [new File([text], bench.scene.settings.title), ...files];
  }

  async #open(): Promise<void> {
    const { attempt, bench } = this;
    if (!attempt) return;
    this.#show(1);
    const opened = await openAttempt(bench.engine, attempt, this.ordered);
    if (this.#isOver) return;
    if (this.isPasted) this.table.text = "";
    // The preview has shown the notes.
    bench.create(this.hasPreview ? { ...opened, notes: [] } : opened);
    const { map } = opened.scene;
    if (this.#importer && attempt.queries.length > 0) {
      bench.library.queries?.stop();
      bench.library.queries = new Queries(bench, map, attempt.queries, this.#importer);
      this.#importer = undefined;
      bench.tabs.show("queries");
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
    this.bench.tell({ lines: [describe(error)], isError: true });
  }
}
