/** What this layer uses of the chunks that are loaded on demand. */

import type { Engine } from "../engine/engine";
import type { Opened } from "../engine/types";
import type { AppState } from "./app-state";
import type { puzzleViewer } from "./puzzle-viewer";
import type * as Reading from "./reading";
import type { GuidedOpening } from "./source";
import type { treeCamera } from "./tree-camera";
import type { WorldCamera } from "./world/camera";

declare module "../base/chunk-loader" {
  interface CoreChunk extends Pick<typeof Reading, "openFile" | "openOwn" | "openUrl"> {
    WorldCamera: typeof WorldCamera;
    treeCamera: typeof treeCamera;
    puzzleViewer: typeof puzzleViewer;
  }
  interface LearnChunk {
    /** `source` is an id, or the text of a file. */
    openLesson: (engine: Engine, source: string) => Promise<GuidedOpening>;
    practise: (app: AppState, opening: GuidedOpening) => Promise<void>;
  }
  interface ImportChunk {
    convert: (engine: Engine, files: File[]) => Promise<Opened>;
  }
  interface Chunks {
    learn: LearnChunk;
    import: ImportChunk;
  }
}
