/** What a page needs of the player that shows it. */

import type { Changes } from "../../base/changes";
import type { Engine } from "../../engine/engine";
import type { AppState } from "../../state/app-state";
import type { Options } from "../../state/options";
import type { GuidedOpening } from "../../state/source";

export interface PagePlayer {
  readonly element: HTMLElement;
  readonly engine: Engine;
  readonly changes: Changes;
  readonly options: Options;
  readonly hasScene: boolean;
  /** Throws unless it `hasScene`. */
  readonly app: AppState;
  attempt(task: () => unknown): void;
  open(find: () => Promise<GuidedOpening | undefined>, begun?: () => void): Promise<void>;
  interrupt(): void;
  hideLoadError(): void;
}
