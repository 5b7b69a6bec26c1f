/** A scene that is about to be shown. */

import type { LinkView } from "../../generated/link";
import type { Engine } from "../engine/engine";
import type { Opened } from "../engine/types";
import type { MapDocument } from "./map-document";
import type { Message } from "./messages";

/** A scene, and where to begin in it. */
export interface Opening extends Opened {
  view?: LinkView;
  /** Given if the scene is a map that was open or saved before. */
  document?: MapDocument;
  /** A button under the notes. */
  action?: Message["action"];
  /** Whether it is someone else's: a link that was sent, and not the address after a reload. */
  isSent?: boolean;
  /** The address of the file that a link named. */
  file?: string;
}

export async function openDefault(engine: Engine): Promise<Opened> {
  const { examples } = await engine.call((api) => api.catalogue());
  return engine.call((api) => api.example(examples[0]?.id ?? ""));
}
