/** The last step: the results, the common mistakes, and the course site's gradebook. */

import { type TemplateResult, html, nothing } from "lit";
import { ExternalLink, FolderOpen } from "lucide";
import type { CommonMistake, Filling, Results } from "../../../../generated/practice";
import { chooseFiles } from "../../../base/files";
import { count, icon } from "../../../ui/panels/widgets";
import { menu, notes, numberField, tick } from "../form-fields";
import type { Learning } from "../learning";
import { checkSize, fileButton } from "./lists";

const MOST_MISTAKES = 6;

function mistake({ name, count: times, link }: CommonMistake): TemplateResult {
  return html`<li>
    <b>${count(times)}</b><span>${name}</span>
    <a href=${link} target="_blank" rel="noopener" aria-label="Show: ${name}"
      >Show${icon(ExternalLink)}</a
    >
  </li>`;
}

function gradebook(learning: Learning, { grades }: Results): TemplateResult {
  const { app, homework } = learning;
  const { gradebook: book, filling } = homework;
  const set = (changed: Partial<Filling>): void =>
    learning.change(() => (homework.filling = { ...filling, ...changed }));
  const open = async (file: File): Promise<void> => {
    checkSize(file);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const columns = await app.engine.callFull((api) => api.gradeColumns(bytes));
    homework.gradebook = { name: file.name, bytes, columns };
    // Grades must never land in a column that nobody chose.
    set({ column: columns.length === 1 ? columns[0] : "", outOf: null });
    learning.dialog.querySelector("select")?.focus();
  };
  const opener = html`<button
    class=${book ? "plain" : "main"}
    @click=${() => chooseFiles(([file]) => file && learning.attempt(open(file)))}
  >
    ${icon(FolderOpen)}${book ? "Open another" : "Open the gradebook"}
  </button>`;
  if (!book)
    return html`<p>
        Download the gradebook from Canvas, Blackboard or Brightspace, or the grading worksheet from
        Moodle. Wayfront fills in one column and changes nothing else, so you can upload it as it
        is.
      </p>
      <div class="row apart">${opener}</div>`;
  const filled = filling.column
    ? homework.filled.of([book, grades, filling], () =>
        app.engine.callFull((api) => api.fillGradebook(book.bytes, grades, filling)),
      )
    : undefined;
  const [about, bytes] = (filled?.isReady && filled.value) || [];
  const [, title = "", ending = ".csv"] = /^(.*?)(\.\w+)?$/s.exec(book.name) ?? [];
  const options: [string, string][] = [
    ["", "Choose a column"],
    ...book.columns.map((name): [string, string] => [name, name]),
  ];
  return html`<div class="row apart">
      <p class="file-name">${book.name}</p>
      ${opener}
    </div>
    <div class="recipe two">
      ${menu("Column for these grades", filling.column, options, (column) => set({ column }))}
      ${numberField("Another maximum", filling.outOf ?? undefined, [0.01, 1e6, 0.01], (outOf) => set({ outOf: outOf ?? null }))}
    </div>
    ${tick("Write 0 for those who gave no answer", filling.hasZeros, (hasZeros) => set({ hasZeros }))}
    ${notes([filled?.fault, ...(about?.notes ?? [])])}
    ${about && bytes ? fileButton("Gradebook to upload", about.summary, title, `-filled${ending}`, bytes) : nothing}`;
}

export function gradesStep(learning: Learning): TemplateResult {
  const { results } = learning.homework;
  if (!results)
    return html`<p>
      Mark the answers in step 3, and again after any change. The grades then appear here. With a
      question bank, your course site has the grades already.
    </p>`;
  const { right, wrong, missing, unmarked, mean, common } = results;
  return html`<div class="halves">
    <section>
      <h3>The results</h3>
      <p class="totalled">
        <b>${count(right)} right,</b> ${count(wrong)} wrong, ${count(missing)} with no
        answer${unmarked > 0 ? `, ${count(unmarked)} not marked` : ""}.
        ${mean && `The mean is ${mean}.`}
      </p>
      ${fileButton("Results", "CSV: each student’s points, and each mistake explained", "results", ".csv", results.table)}
      ${
        common.length > 0
          ? html`<h3>The most common mistakes</h3>
              <ul class="common">
                ${common.slice(0, MOST_MISTAKES).map(mistake)}
              </ul>`
          : nothing
      }
      ${notes(results.notes)}
    </section>
    <section>
      <h3>Into your course site</h3>
      ${gradebook(learning, results)}
    </section>
  </div>`;
}
