/** What is inside the larger menus, which a first view does not show. */

import css from "../ui/panels/menus.css?inline";

export const styles = css;
export { goalChoices } from "../ui/panels/goal-choices";
export { mapChoices } from "../ui/panels/map-choices";
export { rulesMenu } from "../ui/panels/rules-menu";
export {
  estimateList,
  filterSearches,
  pressInFinder,
  searchList,
  spaceList,
} from "../ui/panels/search-list";
export { stopsList } from "../ui/panels/stops-list";
