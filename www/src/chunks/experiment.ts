/** The comparison of searches over many boards. */

export { showExperiment } from "../features/experiment/dialog";
