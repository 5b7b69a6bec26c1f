/** A world in space, and with it three.js. */

export { sharedSolid } from "../world/solid/solid";
