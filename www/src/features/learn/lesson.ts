/** A lesson, stop by stop. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { ChevronLeft, ChevronRight, Pencil, StepBack, StepForward } from "lucide";
import { LESSONS } from "../../../generated/lessons";
import type { LinkView } from "../../../generated/link";
import type { Lesson, Passage } from "../../../generated/practice";
import { type Engine, loadCore } from "../../engine/engine";
import { FIRST_VIEW, type Scene } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import { words } from "../../ui/panels/narration";
import { icon, iconButton } from "../../ui/panels/widgets";
import { playButton, scrubber } from "../../ui/panels/transport";
import type { Chrome } from "../../ui/layouts/app-layout";
import type { GuidedOpening } from "../../state/source";
import { openAssignment } from "./assignment-panel";
import { GuidedPanel, type Content } from "./guided-panel";
import { hasChunk, loadChunk, loaded, preferences } from "../../base/chunk-loader";
import { markdown } from "./markdown";
import { Quiz } from "./quiz";
import { quizButtons, quizPanel } from "./quiz-panel";
import { score } from "./score";

/** The built-in lesson that ends in the editor. */
const WRITING = "write-astar";

interface Stop extends Passage {
  scene: Scene;
}

interface Course {
  lesson: Lesson;
  stops: Stop[];
  /** The built-in lesson that follows it. */
  sequel: Lesson | undefined;
}

class Teaching extends GuidedPanel {
  readonly title: string;
  /** One past the last stop is the summary. */
  protected place = 0;
  /** By stop. A question that is come back to is asked again, and counts once. */
  readonly #asked = new Map<number, Quiz>();

  constructor(
    app: AppState,
    private readonly course: Course,
    /** The address of its file, if a link named that. */
    private readonly file: string | undefined,
  ) {
    super(app);
    this.title = course.lesson.title || "Lesson";
  }

  get lesson(): Lesson {
    return this.course.lesson;
  }

  get view(): LinkView {
    return { ...FIRST_VIEW, step: this.place };
  }

  override get isAsking(): boolean {
    return Boolean(this.#stop?.isQuestion) && this.quiz?.phase !== "done";
  }

  get #stop(): Stop | undefined {
    return this.course.stops[this.place];
  }

  pack(isWhole: boolean): Promise<string> {
    const {
      file,
      course: { lesson },
    } = this;
    return this.app.engine.call((api) =>
      file && !isWhole ? api.packFile(file) : api.packLesson(lesson.id ?? lesson.file),
    );
  }

  /** At a question, a clicker first shows the answer, so that a room can be asked. */
  move(by: 1 | -1): Promise<void> {
    if (by < 0 || !this.isAsking) return this.go(this.place + by);
    // A question that is not on screen yet must not be passed over.
    return this.quiz?.skip() ?? Promise.resolve();
  }

  async go(wanted: number): Promise<void> {
    const {
      app,
      course: { stops },
    } = this;
    const place = (this.place = Math.max(0, Math.min(wanted, stops.length)));
    const stop = this.#stop ?? stops.at(-1);
    if (!stop) return;
    this.quiz = undefined;
    const isCurrent = (): boolean => this.isOn && this.place === place;
    if (app.scene !== stop.scene) {
      this.show(stop.scene);
      app.viewport.camera.frame();
      app.timeline.jump(stop.step);
    } else if (stop.isQuestion || stop.step < app.timeline.destination)
      app.timeline.jump(stop.step);
    app.changes.notify();
    await app.frames.refresh();
    if (isCurrent() && app.timeline.destination !== Math.min(stop.step, app.timeline.last))
      await app.timeline.glide(stop.step);
    await app.frames.reach(stop.step);
    const quiz =
      this.#stop?.isQuestion && isCurrent() ? await Quiz.ask(app, stop.step + 1, false) : undefined;
    if (!quiz || !isCurrent()) return;
    this.quiz = quiz;
    // In order of name, the first would too often be the right one.
    if (place % 2 === 0) quiz.question.choices.reverse();
    const earlier = this.#asked.get(place);
    if (!earlier || (earlier.phase === "picking" && earlier.tries.length === 0))
      this.#asked.set(place, quiz);
    app.timeline.jump(quiz.step);
    await app.frames.refresh();
  }

  protected override allows(event: KeyboardEvent): boolean {
    return super.allows(event) || (!this.isAsking && /^( |Home|End|\[|\])$/.test(event.key));
  }

  protected content({ presenter }: Chrome): Content {
    const [{ app, quiz, place }, stop, { length }] = [this, this.#stop, this.course.stops];
    const move = (by: 1 | -1) => (): void => app.messages.attempt(this.move(by));
    const back = html`<button aria-label="Back" ?disabled=${place === 0} @click=${move(-1)}>
      ${icon(ChevronLeft)}
    </button>`;
    const next = html`<button class="main" @click=${move(1)}>Next${icon(ChevronRight)}</button>`;
    const standing = html`<progress
        aria-label="Progress"
        max=${length}
        .value=${Math.min(place + 1, length)}
      ></progress
      >${Math.min(place + 1, length)} of ${length}`;
    const transport = this.isAsking ? nothing : this.#transport();
    const { id, file } = this.course.lesson;
    const edit = (): void =>
      app.messages.attempt(loadChunk("learn").then(({ editLesson }) => editLesson(app, file)));
    const isEditable = id === null && app.options.isFull && !presenter.isOn;
    const tools = isEditable ? iconButton("Edit this lesson", "", Pencil, edit) : nothing;
    if (!stop)
      return { standing, tools, transport, body: this.#summary(), buttons: [back, this.#ways()] };
    const report = app.frames.latest?.report;
    const isAway =
      !app.timeline.isGliding &&
      app.timeline.destination !== Math.min(quiz?.step ?? stop.step, app.timeline.last);
    const body = html`<div class="prose" aria-live="polite">
        ${guard([stop], () => markdown(stop.text))}
      </div>
      ${quiz ? quizPanel(app, quiz) : nothing}
      ${app.searches.isComparing ? nothing : loaded.core?.distances(app, report)}
      ${isAway && !app.searches.isComparing && !this.isAsking ? words(app, report) : nothing}`;
    return {
      standing,
      tools,
      body,
      transport,
      isWide: app.tabs.usual === "distances" && !app.searches.isComparing,
      buttons: [back, quiz && this.isAsking ? quizButtons(app, quiz) : next],
    };
  }

  #transport(): TemplateResult {
    const { app } = this;
    return html`${iconButton("Step back", "", StepBack, () => app.messages.attempt(app.viewport.step(-1)))}
    ${playButton(app)}
    ${iconButton("Step forward", "", StepForward, () => app.messages.attempt(app.viewport.step(1)))}
    ${scrubber(app, app.frames.latest?.report)}`;
  }

  #summary(): TemplateResult {
    const { lesson, stops } = this.course;
    return html`<h2 class="prompt">That is the end of the lesson</h2>
      <p>${lesson.summary}</p>
      ${stops.some(({ isQuestion }) => isQuestion) ? score([...this.#asked.values()], false) : nothing}`;
  }

  #ways(): TemplateResult {
    const {
      app,
      course: { sequel },
    } = this;
    if (!app.options.isFull)
      return html`<button class="main" @click=${() => app.messages.attempt(this.go(0))}>
        Begin again
      </button>`;
    const write = (): void => {
      this.explore();
      app.messages.attempt(loadChunk("code").then(({ showCode }) => showCode(app, "astar")));
    };
    const own =
      this.course.lesson.id === WRITING
        ? html`<button class="main" @click=${write}>Open the editor</button>`
        : html`<button class=${sequel ? "plain" : "main"} @click=${() => this.explore()}>
            Explore this map
          </button>`;
    return html`${own}
    ${sequel ? html`<button class="main" title=${sequel.title} @click=${() => app.messages.attempt(teach(app, sequel.id ?? sequel.file))}>Next lesson</button>` : nothing}`;
  }
}

/** `source` is an id, or the text of a file. An assignment comes the same way. */
export async function openLesson(engine: Engine, source: string): Promise<GuidedOpening> {
  const built = LESSONS.find(({ id }) => id === source);
  if (!built && (await engine.callFull((api) => api.isAssignment(source))))
    return openAssignment(engine, source);
  const lesson = built ?? (await engine.callFull((api) => api.lesson(source)));
  const stops: Stop[] = [];
  for (const { scene: text, passages } of lesson.chapters) {
    const { scene } = await engine.call((api) => api.read(text));
    stops.push(...passages.map((passage) => ({ ...passage, scene })));
  }
  const [first] = stops;
  if (!first) throw new Error("a lesson always has a stop");
  const sequel = LESSONS.find((_, index) => index > 0 && LESSONS[index - 1]?.id === lesson.id);
  const begin = async (app: AppState, { view, file }: GuidedOpening): Promise<void> => {
    await new Teaching(app, { lesson, stops, sequel }, file).go(view?.step ?? 0);
    app.messages.tellNotes(lesson.notes);
    // Its questions need more than the small core. If this fails, the first of them tries again.
    if (preferences.core && !hasChunk("full-core")) loadCore("student-core").catch(() => {});
  };
  return { scene: first.scene, notes: [], begin };
}

export async function teach(app: AppState, source: string): Promise<void> {
  const opening = await openLesson(app.engine, source);
  await opening.begin?.(app, opening);
}
