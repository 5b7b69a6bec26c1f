/** The editor for a student's own search, and what runs it. */

export { drawCode, restoreCode, showCode } from "../features/code/panel";
