/** The My maps dialog, and the pictures of saved maps. */

export { showMyMaps } from "../features/my-maps/dialog";
export { drawPictures } from "../features/my-maps/pictures";
