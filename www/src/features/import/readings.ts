/** A picture of the map that was read. Where a text has several readings, each is a card to choose. */

import { type TemplateResult, html, nothing } from "lit";
import type { ReadingPreview } from "../../../generated/import";
import { Previewer } from "../../render/preview";
import type { AppState } from "../../state/app-state";
import type { Importing } from "./importing";
import type { Attempt } from "./worker";

const SIZE = { width: 560, height: 350 };
/** In characters of a scene file. A larger map makes no picture that one could check. */
const LONGEST_DRAWN = 300_000;

export class ReadingPictures {
  /** Data URLs by the text of their scene. One is empty until it is drawn. */
  readonly #urls = new Map<string, string>();
  #previewer: Previewer | undefined;
  #queue: Promise<void> = Promise.resolve();
  #isStopped = false;

  constructor(
    private readonly app: AppState,
    private readonly drawn: () => void,
  ) {}

  of(scene: string): string {
    if (!this.#urls.has(scene)) {
      this.#urls.set(scene, "");
      // The choice can be made without its picture.
      this.#queue = this.#queue.then(() => this.#draw(scene)).catch(() => {});
    }
    return this.#urls.get(scene) ?? "";
  }

  stop(): void {
    this.#isStopped = true;
    this.#previewer?.stop();
  }

  async #draw(text: string): Promise<void> {
    if (this.#isStopped) return;
    this.#previewer ??= new Previewer(this.app);
    this.#urls.set(text, await this.#previewer.picture(text, SIZE));
    this.drawn();
  }
}

function picture(pictures: ReadingPictures, scene: string | null | undefined): TemplateResult {
  const isDrawn = scene && scene.length <= LONGEST_DRAWN;
  const url = isDrawn ? pictures.of(scene) : "";
  return html`<span class="picture">
    ${url ? html`<img alt="" src=${url} />` : isDrawn ? nothing : html`<small>It is too large for a picture.</small>`}
  </span>`;
}

export function readingCards(
  importing: Importing,
  pictures: ReadingPictures,
  { preview: { readings, reading, tables }, scene, fault }: Attempt,
): TemplateResult | typeof nothing {
  if (readings.length <= (fault ? 0 : 1)) {
    const isDrawn = tables.length === 0 && scene !== undefined && scene.length <= LONGEST_DRAWN;
    return isDrawn ? html`<div class="readings">${picture(pictures, scene)}</div>` : nothing;
  }
  const card = ({ id, name, size, scene: own }: ReadingPreview): TemplateResult =>
    html`<button
      aria-pressed=${id === reading}
      @click=${() => importing.chooseAfresh({ reading: id })}
    >
      ${picture(pictures, own)}
      <b>${name.charAt(0).toUpperCase() + name.slice(1)}</b>
      <small>${size}</small>
    </button>`;
  return html`<div class="readings" role="group" aria-label="What the text is">
    ${readings.map(card)}
  </div>`;
}
