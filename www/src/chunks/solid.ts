/** A world in space, and with it three.js. */

export { sharedSolid } from "../render/world/solid/solid";
