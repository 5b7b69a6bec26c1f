/** All that the Homework tab knows. Only assignments are stored: no list ever is. */

import type {
  Assignment,
  AssignmentOutline,
  AssignmentPart,
  Attempt,
  Bank,
  ClassList,
  ColumnChoice,
  CourseSite,
  Exercise,
  Filled,
  Filling,
  Homework,
  Results,
  Review,
} from "../../../../generated/practice";
import { StoredText } from "../../../base/stored-text";
import type { TabbedDialog } from "../../../ui/panels/tabbed-dialog";
import { Derived } from "../derived";
import { USUAL_EXERCISE, possible, usualSearch } from "../recipe-form";

/** Next week's homework must not repeat this week's maps. */
export const LAST_SET = new StoredText("wayfront-set");

/** With the usual points. */
export function searchPart(search: string): AssignmentPart {
  return {
    search,
    points: [
      ["order", 6],
      ["path", 2],
      ["cost", 2],
    ],
  };
}

export type Step = "set" | "give" | "mark" | "grades";

/** A table as it was pasted or opened. What the lecturer says of its columns and rows holds only for that text. */
export class List {
  text = "";
  columns: ColumnChoice[] = [];
  /** For each column, whether it was taken for something before the lecturer said anything. */
  wereUsed: boolean[] = [];
  matches: [line: number, student: string][] = [];

  put(text: string): void {
    [this.text, this.columns, this.matches] = [text, [], []];
  }
}

export class HomeworkState {
  step: Step = "set";
  way: "link" | "bank" | "each" = "link";
  courseSite: CourseSite = "moodle";
  variants = 30;
  hasCheck = false;
  /** What the answers are marked against. */
  key: "assignment" | "links" | "scene" = "assignment";
  attempt: Attempt = "best";
  filling: Filling = { column: "", outOf: null, hasZeros: false };
  readonly lists = {
    class: new List(),
    links: new List(),
    assignment: new List(),
    answers: new List(),
  };
  /** Each is kept with all that it was made from, and is shown only while that stays the same. */
  made: { homework: Homework; from: string } | undefined;
  bank: { about: Bank; bytes: Uint8Array<ArrayBuffer>; from: string } | undefined;
  gradebook: { name: string; bytes: Uint8Array; columns: string[] } | undefined;

  readonly outline: Derived<AssignmentOutline>;
  readonly fragment: Derived<string>;
  readonly classList: Derived<ClassList>;
  readonly review: Derived<Review>;
  readonly filled: Derived<[Filled, Uint8Array<ArrayBuffer>]>;
  #kept: { results: Results; from: unknown[] } | undefined;
  readonly #file: Derived<string>;
  readonly #draft = new StoredText("wayfront-assignment");
  /** The drafts that others have replaced, one on each line, and the latest last. */
  readonly #earlier = new StoredText("wayfront-earlier-assignments");

  constructor(private readonly desk: TabbedDialog & { exercise: Exercise }) {
    this.outline = new Derived(desk.redraw);
    this.#file = new Derived(desk.redraw);
    this.fragment = new Derived(desk.redraw);
    this.classList = new Derived(desk.redraw);
    this.review = new Derived(desk.redraw);
    this.filled = new Derived(desk.redraw);
  }

  /** Until it is edited, it follows the course and the rules on screen. */
  get draft(): Assignment {
    try {
      const stored: Assignment = JSON.parse(this.#draft.text);
      if (Array.isArray(stored.parts) && stored.exercise.title !== undefined) return stored;
    } catch {
      // There is none yet.
    }
    return this.#fresh(Number(LAST_SET.text || 1));
  }

  get earlier(): string[] {
    return this.#earlier.text.split("\n").filter(Boolean);
  }

  get isSaved(): boolean {
    return this.#draft.isSaved;
  }

  /** It is the same for as long as the draft is. */
  get version(): string {
    return JSON.stringify(this.draft);
  }

  /** The text of its file, or why it cannot be set. */
  get checked(): Derived<string> {
    return this.#file.of([this.version], async () => {
      const assignment = await this.assignment();
      return this.desk.app.engine.callFull((api) => api.writeAssignment(assignment));
    });
  }

  /** All that the marking depends on. */
  get marked(): unknown[] {
    const { key, lists, attempt } = this;
    const { text, columns, matches } = lists.answers;
    const keys = {
      assignment: lists.assignment.text || this.version,
      links: lists.links.text,
      scene: this.desk.app.scene,
    };
    return [text, columns, matches, attempt, key, keys[key], key === "links" || lists.class.text];
  }

  /** Those of the last marking, unless something has changed since. */
  get results(): Results | undefined {
    return this.marked.every((input, index) => input === this.#kept?.from[index])
      ? this.#kept?.results
      : undefined;
  }

  keep(results: Results, from: unknown[]): void {
    this.#kept = { results, from };
  }

  /** The button that led there may be gone, so the focus goes to the step's name. */
  go(step: Step): void {
    // What is handed out must no longer follow the course on screen.
    if (step === "give") this.edit({});
    this.desk.change(() => (this.step = step));
    this.desk.dialog.querySelector<HTMLElement>("[aria-current=step]")?.focus();
    this.desk.dialog.scrollTop = 0;
  }

  edit(changed: Partial<Assignment>): void {
    this.desk.change(() => (this.#draft.text = JSON.stringify({ ...this.draft, ...changed })));
  }

  /** A single part that has the usual search of its course gets that of the next course. */
  editExercise(changed: Partial<Exercise>): void {
    const [{ catalogue }, { exercise: before, parts }] = [this.desk.app, this.draft];
    const exercise = { ...before, ...changed };
    const [old, search] = [
      usualSearch(catalogue, before.rules),
      usualSearch(catalogue, exercise.rules),
    ];
    // Only Dijkstra has a table, so a part that asks for one was chosen.
    const isUsual = (part: AssignmentPart): boolean =>
      parts.length === 1 && part.search === old && part.points.every(([ask]) => ask !== "table");
    this.edit({
      exercise,
      parts: parts.map((part) => (isUsual(part) ? { ...part, search } : part)),
    });
  }

  /** The draft, without the properties and the tables that its searches cannot have. */
  async assignment(): Promise<Assignment> {
    const { draft } = this;
    const { obstacles, tables } = await this.desk.app.engine.callFull((api) =>
      api.assignmentOutline(draft),
    );
    const parts = draft.parts.map(({ search, points }, index) => ({
      search,
      points: points.filter(([ask]) => ask !== "table" || tables[index]),
    }));
    return { ...draft, parts, exercise: possible(draft.exercise, obstacles) };
  }

  /** Begins another, with other maps. */
  renew(): void {
    this.#replace(this.#fresh((this.draft.exercise.set + 1) % 10_000));
  }

  /** From the text of its file, or from its link. */
  async open(text: string): Promise<void> {
    this.#replace({
      ...(await this.desk.app.engine.callFull((api) => api.readAssignment(text))),
      student: "",
    });
  }

  /** The draft that this leaves is kept too, and comes again after the oldest. */
  undo(): void {
    const drafts = [this.#draft.text, ...this.earlier];
    this.desk.change(
      () => ([this.#draft.text, this.#earlier.text] = [drafts.pop() ?? "", drafts.join("\n")]),
    );
  }

  #replace(assignment: Assignment): void {
    const { text } = this.#draft;
    this.#earlier.text = [...this.earlier.filter((draft) => draft !== text), text].join("\n");
    this.step = "set";
    this.edit(assignment);
  }

  #fresh(set: number): Assignment {
    const { rules } = this.desk.exercise;
    const algorithm = usualSearch(this.desk.app.catalogue, rules);
    return {
      exercise: { ...USUAL_EXERCISE, algorithm, rules, set },
      parts: [searchPart(algorithm)],
      isExact: true,
      student: "",
    };
  }
}
