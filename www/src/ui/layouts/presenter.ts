/** Present mode: the whole screen, large type, and the keys of a clicker. */

export class Presenter {
  isOn = false;
  #isBlank = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly changed: (isOn: boolean) => void,
  ) {}

  watch(signal: AbortSignal): void {
    // The browser keeps Escape to itself, and only tells that it has left full screen.
    const follow = (): void => {
      if (!this.root.matches(":fullscreen")) this.#set(false);
    };
    this.root.addEventListener("fullscreenchange", follow, { signal });
    this.root.addEventListener("pointerdown", () => this.#blank(false), { signal });
  }

  /** Where full screen is refused, as on some phones and in many frames, it fills the window. */
  toggle(): void {
    this.#set(!this.isOn);
    if (this.isOn) this.root.requestFullscreen?.().catch(() => {});
    else if (this.root.matches(":fullscreen")) document.exitFullscreen().catch(() => {});
  }

  /** Returns whether the key was used. */
  press({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (!this.isOn || ctrlKey || metaKey) return false;
    if (this.#isBlank || /^[.b]$/i.test(key)) this.#blank(!this.#isBlank);
    else if (key === "Escape") this.toggle();
    // A clicker sends F5 to begin the show, which has begun.
    else return key === "F5";
    return true;
  }

  #blank(isBlank: boolean): void {
    this.#isBlank = this.root.classList.toggle("blank", isBlank);
  }

  #set(isOn: boolean): void {
    this.isOn = this.root.classList.toggle("presenting", isOn);
    this.#blank(false);
    this.changed(isOn);
  }
}
