/** The editor for a student's own search, and what runs it. */

export { drawCode, showCode } from "../features/code/panel";
