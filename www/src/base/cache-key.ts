/** What a drawing was made from, so that it is made again only when one of those things changes. */
export class CacheKey {
  #last: unknown[] = [];

  /** Takes note of them too. */
  differ(causes: unknown[]): boolean {
    const last = this.#last;
    this.#last = causes;
    return causes.length !== last.length || causes.some((cause, index) => cause !== last[index]);
  }
}
