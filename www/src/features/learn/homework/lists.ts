/** A list that is pasted or opened, and what each of its columns was taken for. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Download, FolderOpen } from "lucide";
import type { ColumnRole, ListColumn } from "../../../../generated/practice";
import { loadChunk } from "../../../base/chunk-loader";
import { chooseFiles, download, readText } from "../../../base/files";
import { count, icon, onInput } from "../../../ui/panels/widgets";
import { menu } from "../form-fields";
import type { Learning } from "../learning";
import type { List } from "./state";

/** As in the practice crate, which would refuse more. */
const MOST_BYTES = 20_000_000;
/** How a workbook begins. */
const ZIP = "PK\u0003\u0004";
const STUDENT_ROLES: [ColumnRole, string][] = [
  ["unused", "Not used"],
  ["number", "Student number"],
  ["site-id", "The site’s id"],
  ["login", "Login"],
  ["email", "Email"],
  ["name", "Name"],
  ["link", "Link"],
];
const ANSWER_ROLES: [ColumnRole, string][] = [
  ["answer", "Answer"],
  ["path", "Path"],
  ["cost", "Cost"],
  ["attempt", "Attempt"],
];

export function checkSize(file: File): void {
  if (file.size > MOST_BYTES) throw new Error(`A list has at most ${MOST_BYTES / 1e6} MB.`);
}

/** That of a workbook is its first sheet. */
export async function listText(learning: Learning, file: File): Promise<string> {
  checkSize(file);
  const text = await readText(file);
  if (text.startsWith(ZIP)) {
    const [sheet = "", note] = await (await loadChunk("import")).firstSheet(file);
    // The list is drawn first, and that clears what was said.
    if (note) setTimeout(() => learning.tell(note));
    return sheet;
  }
  if (text.includes("\0"))
    throw new Error(`${file.name} is not a text file. Save the sheet as .xlsx or as “CSV UTF-8”.`);
  return text;
}

export function listField(
  learning: Learning,
  list: List,
  name: string,
  example: string,
): TemplateResult {
  const put = (text: string): void => learning.change(() => list.put(text));
  return html`<div class="list">
    <label>
      ${name}
      <textarea
        rows="3"
        wrap="off"
        spellcheck="false"
        aria-label=${name}
        placeholder=${example}
        .value=${live(list.text)}
        @input=${onInput(put)}
      ></textarea>
    </label>
    <button
      aria-label="Open a file: ${name}"
      @click=${() => chooseFiles(([file]) => file && learning.attempt(listText(learning, file).then(put)))}
    >
      ${icon(FolderOpen)}Open a file
    </button>
  </div>`;
}

/** The columns that were not used at first are folded away, and none moves when its role is changed. */
export function columnsTable(
  learning: Learning,
  list: List,
  columns: ListColumn[],
  hasAnswers: boolean,
): TemplateResult {
  if (list.columns.length === 0) list.wereUsed = columns.map(({ role }) => role !== "unused");
  const roles = hasAnswers ? [...STUDENT_ROLES, ...ANSWER_ROLES] : STUDENT_ROLES;
  const row = ({ name, example, role }: ListColumn, index: number): TemplateResult => {
    const choose = (chosen: ColumnRole): void =>
      learning.change(() => {
        list.columns = columns.map((column, at) => ({
          column: `#${at + 1}`,
          role: at === index ? chosen : column.role,
        }));
      });
    return html`<li>
      <span><b>${name}</b> <small>${example}</small></span
      >${menu(`What “${name}” holds`, role, roles, choose, true)}
    </li>`;
  };
  const those = (isUsed: boolean): TemplateResult[] =>
    columns.flatMap((column, index) =>
      list.wereUsed[index] === isUsed ? [row(column, index)] : [],
    );
  const others = those(false);
  return html`<h3>What each column holds</h3>
    <ul class="columns">
      ${those(true)}
    </ul>
    ${
      others.length > 0
        ? html`<details>
            <summary>
              ${count(others.length)} other ${others.length === 1 ? "column" : "columns"}
            </summary>
            <ul class="columns">
              ${others}
            </ul>
          </details>`
        : nothing
    }`;
}

export function fileButton(
  name: string,
  summary: string,
  title: string,
  ending: string,
  content: BlobPart,
): TemplateResult {
  const type = { csv: "text/csv", html: "text/html", xml: "text/xml" }[
    ending.split(".").at(-1) ?? ""
  ];
  return html`<button
    class="item"
    @click=${() => download(title, ending, new Blob([content], { type: type ?? "application/octet-stream" }))}
  >
    ${icon(Download)}<span>${name}</span><small>${summary}</small>
  </button>`;
}
