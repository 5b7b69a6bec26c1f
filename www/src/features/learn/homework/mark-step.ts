/** The third step: the answers, how they are read, and whose each is. */

import { type TemplateResult, html, nothing } from "lit";
import type { Attempt, MarkingChoices, MatchedRow, Review } from "../../../../generated/practice";
import type { MarkingKey } from "../../../../generated/wasm/core";
import { segments } from "../../../ui/panels/segments";
import { count } from "../../../ui/panels/widgets";
import { asSentence, menu, notes } from "../form-fields";
import type { Learning } from "../learning";
import { columnsTable, listField } from "./lists";

const MOST_ROWS = 600;
const ATTEMPTS: [Attempt, string][] = [
  ["best", "The best one"],
  ["last", "The last one"],
  ["first", "The first one"],
];

async function markingKey({ app, homework }: Learning): Promise<MarkingKey> {
  const { key, lists } = homework;
  if (key === "scene") return { scene: await app.engine.write(app.scene) };
  if (key === "links") return { links: lists.links.text.trim() ? lists.links.text : undefined };
  if (lists.assignment.text.trim()) return { assignment: lists.assignment.text };
  const assignment = await homework.assignment();
  return { assignment: await app.engine.callFull((api) => api.writeAssignment(assignment)) };
}

function keyFields(learning: Learning): TemplateResult {
  const { app, homework } = learning;
  const { key, lists, made } = homework;
  const classField = listField(
    learning,
    lists.class,
    "Class list, if you have one",
    "With your class list or gradebook, Wayfront\nchecks who each student is, and who is missing",
  );
  const fields = {
    assignment: [
      listField(
        learning,
        lists.assignment,
        "The assignment",
        `It is “${homework.draft.exercise.title}”, from step 1. For another,\npaste its link or open its file`,
      ),
      classField,
    ],
    links: [
      listField(learning, lists.links, "Links", "The file of links that you sent out"),
      made && made.homework.links !== lists.links.text
        ? html`<button
            class="plain"
            @click=${() => learning.change(() => lists.links.put(made.homework.links))}
          >
            Use the links just made
          </button>`
        : nothing,
    ],
    scene: [
      html`<p class="hint">
        All answers are orders on ${app.scene.settings.title || "the map behind this dialog"}.
      </p>`,
      classField,
    ],
  };
  return html`<h3>What the students had</h3>
    ${segments(
      "What the students had",
      key,
      [
        ["assignment", "One link"],
        ["links", "A link each"],
        ["scene", "The map on screen"],
      ],
      (chosen) => learning.change(() => (homework.key = chosen)),
    )}
    ${fields[key]}`;
}

function matchedRows(learning: Learning, { rows, students, hasClass }: Review): TemplateResult {
  const list = learning.homework.lists.answers;
  const chosen = new Map(list.matches);
  const item = ({ line, who, student, how }: MatchedRow): TemplateResult => {
    const choose = ({ target }: Event): void => {
      if (!(target instanceof HTMLInputElement)) return;
      const others = list.matches.filter(([other]) => other !== line);
      learning.change(
        () => (list.matches = target.value.trim() ? [...others, [line, target.value]] : others),
      );
    };
    const found = students[student ?? -1]?.[0];
    const told =
      found === undefined ? asSentence(how) : hasClass ? `Taken for ${found}, ${how}.` : "";
    return html`<li class=${found === undefined ? "unmatched" : ""}>
      <span><b>Line ${line}${who && ":"} ${who}</b> <small>${told}</small></span>
      ${who ? html`<input list="students" aria-label="The student of line ${line}" placeholder=${found === undefined ? "Whose is it?" : "Change"} .value=${chosen.get(line) ?? ""} @change=${choose} />` : nothing}
    </li>`;
  };
  const isShown = ({ student, line }: MatchedRow): boolean => student === null || chosen.has(line);
  const [shown, folded] = [rows.filter(isShown), rows.filter((row) => !isShown(row))];
  const matched = rows.filter(({ student }) => student !== null).length;
  return html`<h3>
      ${count(matched)} of ${count(rows.length)}
      ${rows.length === 1 ? "row has its student" : "rows have their student"}
    </h3>
    <ul class="columns matches">
      ${shown.slice(0, MOST_ROWS).map(item)}
    </ul>
    ${
      folded.length > 0
        ? html`<details>
            <summary>See who was matched</summary>
            <ul class="columns matches">
              ${folded.slice(0, MOST_ROWS).map(item)}
            </ul>
          </details>`
        : nothing
    }
    <datalist id="students">
      ${students.map(([name, seed]) => html`<option value=${seed}>${name}</option>`)}
    </datalist>`;
}

export function markStep(learning: Learning): TemplateResult {
  const { app, homework, site } = learning;
  const { lists, attempt } = homework;
  const { text, columns, matches } = lists.answers;
  const choices: MarkingChoices = {
    class: lists.class.text,
    classColumns: lists.class.columns,
    columns,
    matches,
    attempt,
    site: site.address,
  };
  const read = text.trim()
    ? homework.review.of(homework.marked, async () => {
        const against = await markingKey(learning);
        return app.engine.callFull((api) => api.reviewAnswers(text, against, choices));
      })
    : undefined;
  // A wrong choice of a student must leave the field in which to mend it.
  const review = read?.fault && matches.length === 0 ? undefined : read?.value;
  const mark = async (): Promise<void> => {
    const [from, against] = [homework.marked, await markingKey(learning)];
    const results = await learning.compute(
      "Marking…",
      (api) => api.markAnswers(text, against, choices),
      review?.rows.length,
    );
    if (!results) return;
    homework.keep(results, from);
    homework.go("grades");
  };
  return html`<div class="halves">
      <section>${keyFields(learning)}</section>
      <section>
        <h3>What they handed in</h3>
        ${listField(learning, lists.answers, "Answers", "Open the export of your course site or form,\nor paste student numbers and answers")}
        ${menu("Of several attempts, count", attempt, ATTEMPTS, (chosen) => learning.change(() => (homework.attempt = chosen)))}
        <p class="hint">Names and answers stay on this device, and are not stored.</p>
      </section>
    </div>
    ${notes([read?.fault || review?.fault])}
    ${
      review
        ? html`<div class="halves review">
            <section>${columnsTable(learning, lists.answers, review.columns, true)}</section>
            <section>${review.fault ? nothing : matchedRows(learning, review)}</section>
          </div>`
        : nothing
    }
    <div class="row">
      <button
        class="main"
        ?disabled=${!read?.isReady || review?.fault !== null}
        @click=${() => learning.attempt(mark())}
      >
        Mark
      </button>
    </div>`;
}
