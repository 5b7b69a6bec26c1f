/** What this layer uses of the chunks that are loaded on demand. */

import type { AppState } from "../state/app-state";
import type { firstSheet } from "./import/importer";
import type { powerPoint } from "./share/power-point";

declare module "../base/chunk-loader" {
  interface LearnChunk {
    editLesson: (app: AppState, file: string) => Promise<void>;
  }
  interface ImportChunk {
    firstSheet: typeof firstSheet;
  }
  interface Chunks {
    office: { powerPoint: typeof powerPoint };
  }
}
