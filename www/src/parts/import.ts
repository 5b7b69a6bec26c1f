/** The importers, with the dialog that previews a file. */

export { convert } from "../import/importer";
export { showImport } from "../import/dialog";
