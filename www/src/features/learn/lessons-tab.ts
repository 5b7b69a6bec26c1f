/** The built-in lessons, and the making of one's own. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import {
  ArrowUp,
  Download,
  FilePlus,
  FolderOpen,
  Pencil,
  Play,
  Plus,
  Redo2,
  Undo2,
  X,
} from "lucide";
import type { LessonSummary } from "../../../generated/practice";
import { chooseFiles, readText } from "../../base/files";
import { icon, iconButton, onInput } from "../../ui/panels/widgets";
import { warning } from "../share/fields";
import { type DraftFile, type DraftScene, EMPTY } from "./draft";
import type { Learning } from "./learning";
import { teach } from "./lesson";

/** A larger file would not fit in the browser's storage. */
const MOST_BYTES = 20_000_000;

function sceneRow(learning: Learning, scene: DraftScene, index: number): TemplateResult {
  const { maker } = learning;
  const { drafts } = maker;
  const [name, stops] = [scene.title || "Untitled", scene.stops?.length ?? 0];
  const algorithm = learning.app.catalogue.algorithms.find(({ id }) => id === scene.algorithm);
  const search = algorithm ? `${algorithm.name}, ` : "";
  const moveUp = (): void =>
    learning.change(() =>
      drafts.splice(index - 1, 2, ...drafts.file.lesson.slice(index - 1, index + 1).toReversed()),
    );
  const remove = (): void => {
    drafts.splice(index, 1);
    learning.tell(`${name} is removed. Undo brings it back.`);
  };
  const outdated = html`<button class="plain outdated" @click=${() => maker.update(index)}>
    Its map has changed: update
  </button>`;
  return html`<li>
    <span
      >${index + 1}. ${name}
      <small>${search}${stops === 1 ? "1 stop" : `${stops} stops`}</small></span
    >
    ${maker.isOutdated(scene) ? outdated : nothing}
    ${index > 0 ? iconButton(`Move ${name} up`, "", ArrowUp, moveUp, true) : nothing}
    ${iconButton(`Open ${name} on the map`, "", Pencil, () => learning.leaveFor(maker.edit(index)))}
    ${iconButton(`Remove ${name}`, "", X, remove, true)}
  </li>`;
}

/** The ways to another lesson. None of them loses the one in hand. */
function otherLessons(learning: Learning): TemplateResult {
  const { maker } = learning;
  const { file, others } = maker.drafts;
  const take = (other: DraftFile) => (): void => learning.attempt(maker.take(other));
  const open = async (chosen: File): Promise<void> => {
    if (chosen.size > MOST_BYTES)
      throw new Error(`The maker takes a lesson of at most ${MOST_BYTES / 1e6} MB.`);
    await maker.load(await readText(chosen));
  };
  return html`<div class="row others">
    <button
      class="plain"
      @click=${() => chooseFiles(([chosen]) => chosen && learning.attempt(open(chosen)))}
    >
      ${icon(FolderOpen)}Open a lesson file
    </button>
    ${file.lesson.length > 0 ? html`<button class="plain" @click=${take(EMPTY)}>${icon(FilePlus)}New lesson</button>` : nothing}
    ${others.length > 0 ? html`<span class="hint">Your other lessons:</span>` : nothing}
    ${others.map((other) => html`<button class="plain" data-once @click=${take(other)}>${other.title || "Untitled"}</button>`)}
  </div>`;
}

function makerPanel(learning: Learning): TemplateResult {
  const { maker, app } = learning;
  const { drafts } = maker;
  const scenes = drafts.file.lesson;
  const isEmpty = scenes.length === 0;
  return html`<details
    class="maker"
    ?open=${!isEmpty || drafts.canUndo || drafts.canRedo || drafts.others.length > 0}
  >
    <summary>Make a lesson of your own</summary>
    <p class="hint">
      Set up a scene, mark its steps under Stops, and add it here. A caption is Markdown. In it,
      <code>{predict}</code> asks for the next step, and <code>{cost}</code>, <code>{steps}</code>,
      <code>{node}</code> or <code>{f A}</code> is filled in from the run. Play the lesson to share
      it.
    </p>
    ${otherLessons(learning)}
    <label>
      Title of the lesson
      <input
        maxlength="200"
        .value=${live(drafts.file.title)}
        @input=${onInput((title) => learning.change(() => drafts.rename(title)))}
      />
    </label>
    <ol>
      ${scenes.map((scene, index) => sceneRow(learning, scene, index))}
    </ol>
    ${drafts.isSaved ? nothing : warning("This browser cannot keep the lesson. Save its file before you leave.")}
    <div class="row">
      <button
        class="plain"
        ?disabled=${!drafts.canUndo}
        @click=${() => learning.change(() => drafts.undo())}
      >
        ${icon(Undo2)}Undo
      </button>
      ${drafts.canRedo ? html`<button class="plain" @click=${() => learning.change(() => drafts.redo())}>${icon(Redo2)}Redo</button>` : nothing}
      <button class="plain" data-once @click=${() => learning.attempt(maker.add())}>
        ${icon(Plus)}Add this scene
      </button>
      <button
        class="plain"
        data-once
        ?disabled=${isEmpty}
        @click=${() => learning.attempt(maker.save())}
      >
        ${icon(Download)}Save the file
      </button>
      <button
        class="main"
        data-once
        ?disabled=${isEmpty}
        @click=${() => learning.leaveFor(teach(app, maker.finish()))}
      >
        ${icon(Play)}Play
      </button>
    </div>
  </details>`;
}

export function lessonsTab(learning: Learning): TemplateResult {
  const card = ({ id, title, summary }: LessonSummary, index: number): TemplateResult =>
    html`<button class="card numbered" @click=${() => learning.leaveFor(teach(learning.app, id))}>
      <i aria-hidden="true">${index + 1}</i><b>${title}</b><small>${summary}</small>
    </button>`;
  const ours = html`<p class="hint">
      Each takes about five minutes, and asks you to predict what happens next.
    </p>
    <div class="cards lessons">${learning.syllabus.map(card)}</div>`;
  const maker = makerPanel(learning);
  return learning.isMakerFirst
    ? html`${maker}
        <h3>Ready-made lessons</h3>
        ${ours}`
    : html`${ours}${maker}`;
}
