/** The guide to the map and the keys. */

export { showHelp } from "../features/help/help";
