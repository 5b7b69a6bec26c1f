/** A text that lasts to the next visit, or only for this one where storage is refused or full. */

export class StoredText {
  #unsaved: string | undefined;

  constructor(private readonly key: string) {}

  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  get text(): string {
    try {
      return this.#unsaved ?? localStorage.getItem(this.key) ?? "";
    } catch {
      return "";
    }
  }

  set text(text: string) {
    try {
      if (text) localStorage.setItem(this.key, text);
      else localStorage.removeItem(this.key);
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = text;
    }
  }
}
