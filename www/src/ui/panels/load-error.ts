/** Stands in for a scene that could not be opened, or is not there yet. */

import { html, nothing, render } from "lit";
import { Unlink } from "lucide";
import { icon } from "./widgets";

/** With no `reason`, the scene is on its way. `leave` gives up on the link, for the work behind the cover if there is any. */
export function loadError(
  reason: string | undefined,
  { hasWork, isPage }: { hasWork: boolean; isPage: boolean },
  leave?: () => void,
): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "failure" });
  if (isPage) element.role = "main";
  const label = hasWork ? "Back to my map" : "Open Wayfront without the link";
  const words =
    reason === undefined
      ? html`<progress aria-label="Loading"></progress>
          <p role="status">Loading the map…</p>`
      : html`${icon(Unlink)}
          <p role="alert">${reason}</p>`;
  render(
    html`${isPage ? html`<h1 class="unseen">Wayfront</h1>` : nothing}${words}
    ${leave ? html`<button class="plain" @click=${leave}>${label}</button>` : nothing}`,
    element,
  );
  return element;
}
