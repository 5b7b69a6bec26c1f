/** The importers, with the dialog that previews a file. */

export { convert, firstSheet } from "../import/importer";
export { showImport } from "../import/dialog";
