/** The guide to the map and the keys. */

export { showHelp } from "../help/help";
