/** The tabs of the files, and the menu that opens, saves and deletes them. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Download, Ellipsis, FilePlus, FolderOpen, Play, Trash2, Undo2 } from "lucide";
import { chooseFiles, describe, readText, saveAs } from "../../base/files";
import { closeMenu, item, menu } from "../../ui/panels/menu";
import { count, icon, onInput } from "../../ui/panels/widgets";
import type { Debugger } from "./debugger";
import { ENDINGS } from "./languages";
import { MAX_FILE, type Workspace, languageOf } from "./workspace";

/** Adds all of them or, if one cannot be used, none. */
export function openFiles(workspace: Workspace, runs: Debugger, files: File[]): void {
  const read = async (file: File): Promise<{ name: string; text: string }> => {
    if (!languageOf(file.name)) throw new Error(`${file.name} is neither a .py nor a .js file.`);
    if (file.size > MAX_FILE)
      throw new Error(`${file.name} has more than ${count(MAX_FILE)} bytes.`);
    return { name: file.name, text: (await readText(file)).replace(/\r\n?/g, "\n") };
  };
  Promise.all(files.map(read)).then(
    (opened) => {
      const replaced = workspace.add(opened).join(", ");
      const aside = replaced && ` The Files menu can bring back the earlier ${replaced}.`;
      const damaged = opened
        .filter(({ text }) => text.includes("\ufffd"))
        .map(({ name }) => name)
        .join(", ");
      const warning =
        damaged &&
        ` Some letters of ${damaged} could not be read. Save it as UTF-8, and open it again.`;
      runs.tell({ text: `The file that runs is ${workspace.main}.${aside}${warning}` });
    },
    (error: unknown) => runs.tell({ text: describe(error), isError: true }),
  );
}

function remove(workspace: Workspace, runs: Debugger, name: string): void {
  const text = workspace.text(name);
  workspace.remove(name);
  const undo = (): void => {
    workspace.add([{ name, text }]);
    runs.tell(undefined);
  };
  runs.tell({ text: `${name} is deleted.`, undo });
}

function newFile(workspace: Workspace, runs: Debugger): TemplateResult {
  const ending = ENDINGS[workspace.choices.language];
  const create = (event: SubmitEvent): void => {
    event.preventDefault();
    const field = event.target instanceof Element ? event.target.querySelector("input") : null;
    if (!field) return;
    const name = field.value.replace(/\.\w+$/, "") + ending;
    if (!workspace.has(name)) workspace.write(name, "");
    [workspace.shown, field.value] = [name, ""];
    closeMenu(event);
    runs.tell(undefined);
  };
  return html`<form @submit=${create}>
    <label
      >A new helper file
      <input required pattern="\\w+(\\.\\w+)?" placeholder="util${ending}" autocapitalize="off"
    /></label>
    <button class="plain">${icon(FilePlus)}Add</button>
  </form>`;
}

export function fileBar(workspace: Workspace, runs: Debugger, changed: () => void): TemplateResult {
  const { shown, main, choices } = workspace;
  const change = (apply: () => void) => (): void => {
    apply();
    changed();
  };
  const tab = (name: string): TemplateResult =>
    html`<button aria-pressed=${name === shown} @click=${change(() => (workspace.shown = name))}>
      ${name === main ? icon(Play) : nothing}${name}
    </button>`;
  const items = html`${item({
      name: "Open files…",
      summary: "Your course’s own files, such as search.py and util.py",
      picture: FolderOpen,
      choose: () => chooseFiles((files) => openFiles(workspace, runs, files)),
    })}
    ${item({
      name: `Download ${shown}`,
      picture: Download,
      choose: () => saveAs(shown, new Blob([workspace.text(shown)])),
    })}
    ${item({
      name: `Run ${shown} from now on`,
      picture: Play,
      isDisabled: shown === main,
      choose: change(() => workspace.makeMain(shown)),
    })}
    ${item({
      name: `Delete ${shown}`,
      picture: Trash2,
      isDisabled: !workspace.has(shown),
      choose: () => remove(workspace, runs, shown),
    })}
    <hr />
    ${newFile(workspace, runs)}
    <label
      >The function to call
      <input
        .value=${live(choices.functionName)}
        placeholder=${choices.kind === "heuristic" ? "heuristic" : "search"}
        autocapitalize="off"
        spellcheck="false"
        @input=${onInput((text) => workspace.choose({ functionName: text.trim() }))}
    /></label>
    ${workspace.earlier.length > 0 ? html`<h2>Deleted or replaced</h2>` : nothing}
    ${workspace.earlier.map((file) =>
      item({
        name: `Bring back ${file.name}`,
        summary: `${count(file.text.split("\n").length)} lines`,
        picture: Undo2,
        choose: change(() => workspace.add([file])),
      }),
    )}`;
  return html`<div class="files">
    <div role="group" aria-label="Files">${workspace.names.map(tab)}</div>
    ${menu("files-menu", html`${icon(Ellipsis)}<span>Files</span>`, items)}
  </div>`;
}
