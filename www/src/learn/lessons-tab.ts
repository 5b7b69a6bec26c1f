/** The built-in lessons, and the making of one's own. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ArrowUp, Download, FolderOpen, Play, Plus, X } from "lucide";
import type { LessonSummary } from "../../generated/practice";
import { download } from "../model/files";
import { icon, iconButton, onInput } from "../panels/parts";
import { warning } from "../share/fields";
import type { DraftScene } from "./draft";
import type { Learning } from "./learning";
import { teach } from "./lesson";

function maker(learning: Learning): TemplateResult {
  const { draft, bench } = learning;
  const { title, lesson } = draft.file;
  const add = async (): Promise<void> => {
    const scene: DraftScene = JSON.parse(await bench.engine.call((api) => api.save()));
    learning.change(() => draft.splice(lesson.length, 0, scene));
  };
  const open = async (scene: DraftScene): Promise<void> =>
    bench.adopt(await bench.engine.call((api) => api.read(JSON.stringify(scene))));
  const save = async (): Promise<void> => {
    await bench.engine.callFull((api) => api.lesson(draft.kept.text));
    download(title || "lesson", ".json", new Blob([draft.kept.text], { type: "application/json" }));
  };
  const row = (scene: DraftScene, index: number): TemplateResult => {
    const [name, stops, above] = [
      scene.title || "Untitled",
      scene.stops?.length ?? 0,
      lesson[index - 1],
    ];
    return html`<li>
      <span>${name} <small>${stops === 1 ? "1 stop" : `${stops} stops`}</small></span>
      ${above ? iconButton(`Move ${name} up`, "", ArrowUp, () => learning.change(() => draft.splice(index - 1, 2, scene, above))) : nothing}
      ${iconButton(`Open ${name} on the map`, "", FolderOpen, () => learning.leaveFor(open(scene)))}
      ${iconButton(`Remove ${name}`, "", X, () => learning.change(() => draft.splice(index, 1)))}
    </li>`;
  };
  return html`<details class="maker" ?open=${lesson.length > 0}>
    <summary>Make a lesson of your own</summary>
    <p class="hint">
      Set up a scene, mark its steps under Stops, and add it here. A caption is Markdown. In it,
      <code>{predict}</code> asks for the next step, and <code>{cost}</code>, <code>{steps}</code>,
      <code>{node}</code> or <code>{f A}</code> is filled in from the run. Play the lesson to share
      it.
    </p>
    <label>
      Title of the lesson
      <input
        maxlength="200"
        .value=${live(title)}
        @input=${onInput((text) => learning.change(() => draft.change({ title: text })))}
      />
    </label>
    <ol>
      ${lesson.map(row)}
    </ol>
    ${draft.kept.isSaved ? nothing : warning("This browser cannot keep the lesson. Save its file before you leave.")}
    <div class="row">
      <button class="plain" @click=${() => learning.attempt(add())}>
        ${icon(Plus)}Add this scene
      </button>
      <button
        class="plain"
        ?disabled=${lesson.length === 0}
        @click=${() => learning.attempt(save())}
      >
        ${icon(Download)}Save the file
      </button>
      <button
        class="main"
        ?disabled=${lesson.length === 0}
        @click=${() => learning.leaveFor(teach(bench, draft.kept.text))}
      >
        ${icon(Play)}Play
      </button>
    </div>
  </details>`;
}

export function lessonsTab(learning: Learning): TemplateResult {
  const card = ({ id, title, summary }: LessonSummary, index: number): TemplateResult =>
    html`<button class="card numbered" @click=${() => learning.leaveFor(teach(learning.bench, id))}>
      <i aria-hidden="true">${index + 1}</i><b>${title}</b><small>${summary}</small>
    </button>`;
  return html`<p class="hint">
      Each takes about five minutes, and asks you to predict what happens next.
    </p>
    <div class="cards lessons">${learning.syllabus.map(card)}</div>
    ${maker(learning)}`;
}
