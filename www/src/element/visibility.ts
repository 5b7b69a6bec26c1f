/** Whether an element is on screen, so that a page of many spends nothing on those that are not. */

/** An element this close to the viewport is about to be seen. */
const NEAR = "150px";
const MEMORY_MILLISECONDS = 1500;

export interface VisibilityListener {
  near(): void;
  seen(isSeen: boolean): void;
  /** It has been far away for a while. */
  forgotten(): void;
}

export class Visibility {
  #isNear = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #observers: IntersectionObserver[];

  constructor(
    private readonly element: Element,
    private readonly listener: VisibilityListener,
  ) {
    const observer = (
      options: IntersectionObserverInit,
      tell: (entry: IntersectionObserverEntry) => void,
    ): IntersectionObserver =>
      new IntersectionObserver((entries) => entries.slice(-1).forEach(tell), options);
    this.#observers = [
      observer({ rootMargin: NEAR }, ({ isIntersecting }) => {
        this.#isNear = isIntersecting;
        if (isIntersecting) listener.near();
        this.remind();
      }),
      observer({ threshold: 0.3 }, ({ intersectionRatio }) =>
        listener.seen(intersectionRatio >= 0.3),
      ),
    ];
  }

  watch(): void {
    for (const observer of this.#observers) observer.observe(this.element);
  }

  unwatch(): void {
    for (const observer of this.#observers) observer.disconnect();
  }

  /** Begins again the wait before an element that is far away is forgotten. */
  remind(): void {
    clearTimeout(this.#timer);
    if (!this.#isNear)
      this.#timer = setTimeout(() => this.listener.forgotten(), MEMORY_MILLISECONDS);
  }
}
