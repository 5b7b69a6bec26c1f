/** On a slow connection, what a link will need must not wait for a core to read it. A wrong guess only costs time. */

import { fromBase64 } from "../../base/bytes";
import { loadChunk, preferences } from "../../base/chunk-loader";
import { PRACTICES } from "../../state/guided-mode";

/** Kinds of field, from `docs/link-format.md`. */
const LESSON = 27;
const ASSIGNMENT = 36;

export async function prefetch(fragment: string): Promise<void> {
  const [, scene = "", view = ""] = fragment.replace(/-/g, "+").replace(/_/g, "/").split(".");
  const packed = fromBase64(scene);
  const rest = new Blob([packed.slice(1)]).stream();
  const fields = packed[0] ? rest.pipeThrough(new DecompressionStream("deflate-raw")) : rest;
  const kind = (await fields.getReader().read()).value?.[0];
  const isWork = kind === ASSIGNMENT || PRACTICES.some((id) => atob(view).includes(id));
  if (!isWork && kind !== LESSON) return;
  // A built-in lesson is named in a few bytes, and can begin on the small core.
  preferences.core = isWork || packed[0] ? "student" : "lesson";
  loadChunk("learn").catch(() => {});
}
