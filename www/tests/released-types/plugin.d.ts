// The types of the first release. Never change them: see `docs/compatibility.md`.

export interface Deck {
  on(type: string, listener: (event: Event) => void): void;
  getRevealElement(): HTMLElement | null;
  getCurrentSlide(): HTMLElement | null | undefined;
  getConfig(): {
    view?: string | null;
    pdfSeparateFragments?: boolean;
  };
  isReady(): boolean;
  layout: () => void;
  syncFragments(slide?: HTMLElement): unknown;
  navigateFragment(index?: number): unknown;
}
export interface Plugin {
  id: string;
  init(deck: Deck): Promise<void>;
}
export default function RevealWayfront(): Plugin;
