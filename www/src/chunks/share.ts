/** The Share dialog, with the exports. */

export { showShare } from "../features/share/dialog";
