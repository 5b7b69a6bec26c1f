/** Choosing a file, its text, and saving one. */

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** FileReader follows a byte-order mark, and `Blob.text` takes everything for UTF-8. */
export function readText(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () =>
      resolve(typeof reader.result === "string" ? reader.result : ""),
    );
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(blob, "utf-8");
  });
}

export function chooseFiles(use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => input.files?.[0] && use([...input.files]));
  input.click();
}

/** A spreadsheet copies its cells with tabs between them. A program's tabs only begin its lines. */
export function pasted(text: string): File {
  return new File([text], /\S\t/.test(text) ? "Pasted table.tsv" : "Pasted text");
}

export function download(title: string, ending: string, content: Blob): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) ?? "scene";
  saveAs(name + ending, content);
}

export function saveAs(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
