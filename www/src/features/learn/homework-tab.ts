/** From a class list to links and sheets, and from the class's answers to their results. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Download, FolderOpen } from "lucide";
import type { Homework, Results } from "../../../generated/practice";
import { chooseFiles, download, readText } from "../../base/files";
import { count, icon, onInput } from "../../ui/panels/widgets";
import { segments } from "../../ui/panels/segments";
import { siteField, warning } from "../share/fields";
import { loadChunk } from "../../base/chunk-loader";
import { LAST_SET, type Learning } from "./learning";
import { openVariant } from "./practice-tab";
import { recipeForm } from "./recipe-form";

/** As in the practice crate, which would refuse more. */
const MOST_BYTES = 20_000_000;
/** How a workbook begins. */
const ZIP = "PK\u0003\u0004";
const MOST_NOTES = 8;

function listField(
  learning: Learning,
  key: keyof Learning["lists"],
  name: string,
  example: string,
): TemplateResult {
  const put = (text: string): void => learning.change(() => (learning.lists[key] = text));
  const open = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES) throw new Error(`A list has at most ${MOST_BYTES / 1e6} MB.`);
    const text = await readText(file);
    if (text.startsWith(ZIP)) {
      const [sheet = "", note] = await (await loadChunk("import")).firstSheet(file);
      put(sheet);
      if (note) learning.tell(note);
    } else if (text.includes("\0"))
      throw new Error(
        `${file.name} is not a text file. Save the sheet as .xlsx or as “CSV UTF-8”.`,
      );
    else put(text);
  };
  return html`<div class="list">
    <label>
      ${name}
      <textarea
        rows="3"
        wrap="off"
        spellcheck="false"
        aria-label=${name}
        placeholder=${example}
        .value=${live(learning.lists[key])}
        @input=${onInput(put)}
      ></textarea>
    </label>
    <button
      aria-label="Open a file: ${name}"
      @click=${() => chooseFiles(([file]) => file && learning.attempt(open(file)))}
    >
      ${icon(FolderOpen)}Open a file
    </button>
  </div>`;
}

function notes(lines: string[]): unknown {
  const more = lines.length - MOST_NOTES;
  const shown = [...lines.slice(0, MOST_NOTES), ...(more > 0 ? [`And ${count(more)} more.`] : [])];
  return lines.length > 0 ? warning(shown.map((line) => html`<p>${line}</p>`)) : nothing;
}

function fileButton(
  { recipe }: Learning,
  name: string,
  summary: string,
  ending: string,
  text: string,
): TemplateResult {
  const type = ending.endsWith(".csv") ? "text/csv" : "text/html";
  return html`<button
    class="item"
    @click=${() => download(recipe.title, ending, new Blob([text], { type }))}
  >
    ${icon(Download)}<span>${name}</span><small>${summary}</small>
  </button>`;
}

function files(learning: Learning, homework: Homework): TemplateResult {
  return html`${notes(homework.notes)}
    <div class="files">
      ${fileButton(learning, "Links", `CSV, for ${count(homework.count)} in all. Keep it for marking`, "-links.csv", homework.links)}
      ${fileButton(learning, "Question sheets", "A page each, to print", "-sheets.html", homework.sheets)}
      ${fileButton(learning, "Answer key", "Each search worked out", "-key.html", homework.key)}
      ${fileButton(learning, "Key as a table", "CSV: order, path and cost", "-key.csv", homework.keyTable)}
    </div>`;
}

function setting(learning: Learning): TemplateResult {
  const { exercise, lists, site, made, recipe } = learning;
  const from = JSON.stringify([exercise, lists.class, site.address]);
  const make = async (): Promise<void> => {
    const homework = await learning.compute("Making an exercise for each student…", (api) =>
      api.homework(exercise, lists.class, site.address),
    );
    if (!homework) return;
    learning.made = { homework, from };
    LAST_SET.text = String(exercise.set);
    // What is under "Mark it" may be last week's, and must be marked as it was.
    if (learning.key === "made" && lists.answers.trim())
      [learning.key, learning.earlierLinks] = ["earlier", made?.homework.links ?? ""];
    else if (!lists.links.trim() && !lists.answers.trim() && learning.key === "links")
      learning.key = "made";
    learning.tell("The files are ready to save.");
    learning.dialog.querySelector(".files")?.scrollIntoView({ block: "center" });
  };
  return html`<section>
    <h3>Set it: a different map for each student</h3>
    <label>
      Title
      <input
        maxlength="200"
        .value=${live(recipe.title)}
        @input=${onInput((text) => learning.change(() => (recipe.title = text)))}
      />
    </label>
    ${recipeForm(learning)}
    ${listField(learning, "class", "Class list", "Paste two columns from a spreadsheet:\nstudent number, name")}
    ${siteField(learning)}
    <div class="row">
      <button class="plain" @click=${() => learning.attempt(openVariant(learning, "answer", ""))}>
        Try one
      </button>
      <button
        class="main"
        ?disabled=${!lists.class.trim()}
        @click=${() => learning.attempt(make())}
      >
        Make the files
      </button>
    </div>
    ${made?.from === from ? files(learning, made.homework) : nothing}
  </section>`;
}

function totals(
  learning: Learning,
  { right, wrong, missing, mistakes, ...results }: Results,
): TemplateResult {
  return html`<p class="totalled">
      <b>${count(right)} right,</b> ${count(wrong)} wrong, ${count(missing)} with no answer.
    </p>
    <ul class="common">
      ${mistakes.map(([name, times]) => html`<li><b>${count(times)}</b> ${name}</li>`)}
    </ul>
    ${notes(results.notes)}
    ${fileButton(learning, "Results", "CSV: each first wrong step, and why", "-results.csv", results.table)}`;
}

function marking(learning: Learning): TemplateResult {
  const { lists, key, made, earlierLinks: earlier, marked, app } = learning;
  const links = {
    links: lists.links,
    made: made?.homework.links ?? "",
    earlier,
    scene: lists.links,
  }[key];
  const from = JSON.stringify([
    lists.answers,
    key === "scene" ? [app.scene.settings, app.editor.revision] : links,
  ]);
  const mark = async (): Promise<void> => {
    const scene = key === "scene" ? await app.engine.write(app.scene) : undefined;
    const results = await learning.compute("Marking…", (api) =>
      api.results(lists.answers, scene, links.trim() || undefined),
    );
    if (results) learning.change(() => (learning.marked = { results, from }));
  };
  return html`<section>
    <h3>Mark it</h3>
    ${segments(
      "What was asked",
      key,
      [
        ["links", "Each had a link"],
        ...(earlier ? [["earlier", "The files before"] satisfies ["earlier", string]] : []),
        ...(made ? [["made", "The files just made"] satisfies ["made", string]] : []),
        ["scene", "All had this map"],
      ],
      (chosen) => learning.change(() => (learning.key = chosen)),
    )}
    ${key === "links" ? listField(learning, "links", "Links", "The file of links that you sent out") : nothing}
    ${listField(learning, "answers", "Answers", "Paste two columns from a spreadsheet:\nstudent number, answer")}
    <div class="row">
      <button
        class="main"
        ?disabled=${!lists.answers.trim()}
        @click=${() => learning.attempt(mark())}
      >
        Mark
      </button>
    </div>
    ${marked?.from === from ? totals(learning, marked.results) : nothing}
  </section>`;
}

export function homeworkTab(learning: Learning): TemplateResult {
  return html`<p class="hint">
      A student’s browser knows the answers, so this is for practice and not for secure exams. Names
      and answers stay on this device, and a link holds only a map.
    </p>
    <div class="halves">${setting(learning)}${marking(learning)}</div>`;
}
