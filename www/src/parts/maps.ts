/** The My maps dialog, and the pictures of saved maps. */

export { showMyMaps } from "../saved/dialog";
export { drawPictures } from "../saved/pictures";
