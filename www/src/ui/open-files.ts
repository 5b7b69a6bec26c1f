/** Opens the files that the user chose, dropped or pasted. */

import { chooseFiles } from "../base/files";
import { loadChunk } from "../base/chunk-loader";
import type { AppState } from "../state/app-state";

/** Any but a scene or a lesson gets a preview first. With no files, this asks for a text to be pasted. */
export async function openFiles(app: AppState, files: File[]): Promise<void> {
  const [only, ...others] = files;
  const { openOwn } = await loadChunk("core");
  const opened = only && others.length === 0 ? await openOwn(app.engine, only) : undefined;
  if (opened) await (opened.begin?.(app, opened) ?? app.opener.create(opened));
  else (await loadChunk("import")).showImport(app.root, app, files);
}

export function openChosenFile(app: AppState): void {
  chooseFiles((files) => app.messages.attempt(openFiles(app, files)));
}
