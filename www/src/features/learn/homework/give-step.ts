/** The second step: one link for the class, a question bank, or a link and a sheet for each student. */

import { type TemplateResult, html, nothing } from "lit";
import type { ClassList } from "../../../../generated/practice";
import { withEngine } from "../../../engine/engine";
import { FIRST_VIEW } from "../../../engine/types";
import { isPublic } from "../../../state/site";
import { segments } from "../../../ui/panels/segments";
import { count } from "../../../ui/panels/widgets";
import { copyable, siteField } from "../../share/fields";
import { notes, numberField, tick } from "../form-fields";
import type { Learning } from "../learning";
import { columnsTable, fileButton, listField } from "./lists";
import { type HomeworkState, LAST_SET } from "./state";

const NOT_SECURE =
  "This way is not secure: a student’s browser knows the answers. For an exam, use a question bank.";
const WAYS: [HomeworkState["way"], string, string][] = [
  [
    "link",
    "One link for the class",
    "Each student enters their number, and pastes a short text into any form. You mark those here.",
  ],
  [
    "bank",
    "A question bank",
    "Moodle or Canvas draws a map for each student and marks it. This suits exams.",
  ],
  [
    "each",
    "A link and a sheet for each",
    "From your class list, to send out or to print, with an answer key.",
  ],
];
/** Of a class list, so many are shown. */
const FIRST_STUDENTS = 3;

function classLink(learning: Learning): TemplateResult {
  const { homework, site } = learning;
  const { value, fault, isReady } = homework.fragment.of([homework.version], async () => {
    const assignment = await homework.assignment();
    return withEngine((engine) =>
      engine.callFull(async (api) => {
        // A link that no student could use must not go out.
        await api.paper(assignment);
        return api.fragment(await api.packAssignment(assignment), FIRST_VIEW);
      }),
    );
  });
  return html`<div class="halves">
    <section>
      ${siteField(learning)}
      ${fault ? notes([fault]) : copyable(learning, "Link for the class", isReady ? `${site.address}#${value}` : "", 3)}
    </section>
    <section>
      <ol class="how">
        <li>Post the link in your course site.</li>
        <li>
          Beside it, make an assignment, a quiz or a form with one box for text. Students paste
          their hand-in text there.
        </li>
        <li>After the deadline, download the answers, and open them under “Mark it”.</li>
      </ol>
      <p class="hint">${NOT_SECURE}</p>
    </section>
  </div>`;
}

function bank(learning: Learning): TemplateResult {
  const { homework, site } = learning;
  const { courseSite, variants, bank: made } = homework;
  const address = isPublic(site.address) ? site.address : undefined;
  const from = JSON.stringify([homework.version, courseSite, variants, address]);
  const make = async (): Promise<void> => {
    const assignment = await homework.assignment();
    const written = await learning.compute(
      "Making the variants…",
      (api) => api.bank(assignment, courseSite, variants, address),
      variants,
    );
    if (!written) return;
    homework.bank = { about: written[0], bytes: written[1], from };
    learning.tell("The bank is ready to save.");
    learning.dialog.querySelector(".item")?.scrollIntoView({ block: "center" });
  };
  const [ending, kind] =
    courseSite === "moodle" ? ["-moodle.xml", "Moodle XML"] : ["-canvas.zip", "QTI package"];
  return html`<div class="halves">
    <section>
      ${segments(
        "Course site",
        courseSite,
        [
          ["moodle", "Moodle"],
          ["canvas", "Canvas"],
        ],
        (chosen) => learning.change(() => (homework.courseSite = chosen)),
      )}
      <div class="row apart">
        ${numberField("Variants", variants, [1, 500, 1], (value) => learning.change(() => (homework.variants = value ?? variants)))}
        <button class="main" @click=${() => learning.attempt(make())}>Make the bank</button>
      </div>
      <p class="hint">
        All variants have the same number of nodes and of steps. Students answer in menus and with
        numbers, and no answer reaches their browser.
      </p>
    </section>
    <section>
      ${
        made?.from === from
          ? html`${fileButton("Question bank", `${kind}, with ${count(variants)} in all`, homework.draft.exercise.title, ending, made.bytes)}
              <p>${made.about.steps}</p>
              ${notes(made.about.notes)}`
          : nothing
      }
    </section>
  </div>`;
}

function students({ students: all, notes: lines }: ClassList): TemplateResult {
  const shown = all
    .slice(0, FIRST_STUDENTS)
    .map(([name, seed]) => (name && name !== seed ? `${name} (${seed})` : seed));
  return html`<p>
      <b>${count(all.length)} ${all.length === 1 ? "student" : "students"}</b
      >${all.length > 0 ? ": " : ""}${shown.join("; ")}${all.length > FIRST_STUDENTS ? "; …" : ""}
    </p>
    ${notes(lines)}`;
}

function eachStudent(learning: Learning): TemplateResult {
  const { app, homework, site } = learning;
  const [list, { draft, made }] = [homework.lists.class, homework];
  const { text, columns } = list;
  const read = text.trim()
    ? homework.classList.of([text, columns], () =>
        app.engine.callFull((api) => api.classList(text, columns)),
      )
    : undefined;
  const mayCheck = draft.parts.length === 1 && draft.parts[0]?.search !== null;
  const hasCheck = mayCheck && homework.hasCheck;
  const from = JSON.stringify([homework.version, text, columns, site.address, hasCheck]);
  const make = async (): Promise<void> => {
    const assignment = await homework.assignment();
    const files = await learning.compute(
      "Making a map for each student…",
      (api) => api.setHomework(assignment, text, columns, site.address, hasCheck),
      read?.value?.students.length,
    );
    if (!files) return;
    [homework.made, LAST_SET.text] = [{ homework: files, from }, String(draft.exercise.set)];
    // What is under "Mark it" may be last week's, and must be marked as it was.
    if (!homework.lists.answers.text.trim()) {
      homework.lists.links.put(files.links);
      homework.key = "links";
    }
    learning.tell("The files are ready to save.");
    learning.dialog.querySelector(".files")?.scrollIntoView({ block: "center" });
  };
  const file = (name: string, summary: string, ending: string, content: string): TemplateResult =>
    fileButton(name, summary, draft.exercise.title, ending, content);
  const files = made?.from === from && made.homework;
  return html`<div class="halves">
      <section>
        ${listField(learning, list, "Class list", "Open your course site’s export, or paste\nstudent numbers and names")}
        ${siteField(learning)}
        ${mayCheck ? tick("For practice: a link checks the order, and there is nothing to hand in", hasCheck, (isOn) => learning.change(() => (homework.hasCheck = isOn))) : nothing}
        <p class="hint">${NOT_SECURE} The list stays on this device.</p>
      </section>
      <section>
        ${read?.value && !read.fault ? [columnsTable(learning, list, read.value.columns, false), students(read.value)] : nothing}
        ${notes([read?.fault || read?.value?.fault])}
        <div class="row">
          <button
            class="main"
            ?disabled=${!read?.isReady || read.value?.fault !== null}
            @click=${() => learning.attempt(make())}
          >
            Make the files
          </button>
        </div>
      </section>
    </div>
    ${
      files
        ? html`${notes(files.notes.filter((note) => !read?.value?.notes.includes(note)))}
            <div class="files">
              ${file("Links", "CSV. Keep it for marking", "-links.csv", files.links)}
              ${file("Question sheets", "To print", "-sheets.html", files.sheets)}
              ${file("Answer key", "Each search worked out", "-key.html", files.key)}
              ${file("Key as a table", "CSV of the right answers", "-key.csv", files.keyTable)}
            </div>`
        : nothing
    }`;
}

export function giveStep(learning: Learning): TemplateResult {
  const { homework } = learning;
  const way = ([id, name, summary]: (typeof WAYS)[number]): TemplateResult =>
    html`<button
      class="card"
      aria-pressed=${id === homework.way}
      @click=${() => learning.change(() => (homework.way = id))}
    >
      <b>${name}</b><small>${summary}</small>
    </button>`;
  const { fault } = homework.checked;
  return html`<div class="ways" role="group" aria-label="How it is handed out">
      ${WAYS.map(way)}
    </div>
    ${fault ? notes([fault]) : { link: classLink, bank, each: eachStudent }[homework.way](learning)}`;
}
