/** PowerPoint files, whose library is larger than all the rest of the page's scripts. */

export { powerPoint } from "../features/share/power-point";
