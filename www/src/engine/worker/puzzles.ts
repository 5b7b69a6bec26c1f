/** What a worker does only for puzzles. */

import type { ExperimentView } from "../../../generated/types";
import * as core from "../../../generated/wasm/core";
import { current, edit } from "./api";

/** The figures are sent this often. */
const BATCH_MILLISECONDS = 100;

let experiment: core.Experiment | undefined;

export const puzzles = {
  setCancelled: (isCancelled: boolean): void => edit(() => current().setCancelled(isCancelled)),
  /** A worker that runs one does nothing else. */
  beginExperiment(sceneFile: string, plan: ConstructorParameters<typeof core.Experiment>[1]): void {
    experiment = new core.Experiment(sceneFile, plan);
  },
  advanceExperiment(): ExperimentView {
    if (!experiment) throw new Error("no comparison has begun");
    const deadline = performance.now() + BATCH_MILLISECONDS;
    while (experiment.advance() && performance.now() < deadline);
    return experiment.view();
  },
};
