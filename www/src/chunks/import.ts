/** The importers, with the dialog that previews a file. */

export { convert, firstSheet } from "../features/import/importer";
export { showImport } from "../features/import/dialog";
