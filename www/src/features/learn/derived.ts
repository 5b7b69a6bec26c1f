/** A value that a worker works out from some inputs, again whenever those change. */

import { describe } from "../../base/files";

export class Derived<T> {
  /** The latest. It stays while the next is on its way, so that nothing jumps. */
  value: T | undefined;
  /** Why the latest inputs have no value. */
  fault = "";
  isPending = false;
  #inputs: unknown[] | undefined;

  constructor(private readonly redraw: () => void) {}

  get isReady(): boolean {
    return this.value !== undefined && !this.fault && !this.isPending;
  }

  /** Call this while drawing. The inputs are compared one by one, by identity. */
  of(inputs: unknown[], work: () => Promise<T>): this {
    if (this.#inputs?.every((input, index) => input === inputs[index])) return this;
    [this.#inputs, this.isPending] = [inputs, true];
    const settle = (value: T | undefined, fault: string): void => {
      if (this.#inputs !== inputs) return;
      [this.value, this.fault, this.isPending] = [value, fault, false];
      this.redraw();
    };
    work().then(
      (value) => settle(value, ""),
      (error: unknown) => settle(this.value, describe(error)),
    );
    return this;
  }
}
