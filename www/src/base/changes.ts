/** Draws the page again when its state changes, so that whoever changes it need not ask. */

export class Changes {
  #drawing: Promise<void> | undefined;

  constructor(private readonly draw: () => void) {}

  /** Changes made in one task are drawn once. Resolves once they are on screen. */
  drawn(): Promise<void> {
    return (this.#drawing ??= Promise.resolve().then(() => {
      this.#drawing = undefined;
      this.draw();
    }));
  }

  /** For a change that is no assignment to a watched field. */
  notify(): void {
    void this.drawn();
  }

  /** From now on, giving one of these fields another value draws the page again. */
  watch<Owner extends object>(owner: Owner, ...fields: (keyof Owner)[]): void {
    for (const field of fields) {
      let value = owner[field];
      Object.defineProperty(owner, field, {
        get: () => value,
        set: (given: typeof value) => {
          if (given !== value) this.notify();
          value = given;
        },
      });
    }
  }
}
