/** The link, its QR code, and the words that students will see with it. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { Download, Maximize } from "lucide";
import { encode } from "uqr";
import { count, icon, onInput } from "../../ui/panels/widgets";
import { copyable, siteField, warning } from "./fields";
import type { Sharing } from "./sharing";
import { isPublic } from "../../state/site";

/** The most that a QR code holds, and the most that phones read from the back of a hall. */
const CODE_BYTES = { most: 2953, easy: 500 };

/** Nobody would copy a longer link off a screen. */
const TYPEABLE = 120;

/** The lightest error correction gives the largest squares, and a screen does not smudge. */
function qrCode(link: string): TemplateResult {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return html`<svg
    class="qr"
    role="img"
    aria-label="QR code of the link"
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <path fill="#ffffff" d="M0 0h${size}v${size}H0z" />
    <path fill="#000000" d=${squares.join("")} />
  </svg>`;
}

export function largeCode(sharing: Sharing): TemplateResult {
  const { link, site } = sharing;
  return html`${qrCode(link)}
    <div>
      <h2>${sharing.title}</h2>
      <p class="address">${link.length <= TYPEABLE ? link : site.address}</p>
      ${isPublic(site.address) ? nothing : warning("This code will not open for students, until Wayfront has a public address.")}
      <button class="plain" @click=${() => sharing.change(() => (sharing.isCodeLarge = false))}>
        Back
      </button>
    </div>`;
}

function code(sharing: Sharing): unknown {
  const { link } = sharing;
  if (link.length > CODE_BYTES.most)
    return html`<p class="hint">
      This link is too long for a QR code. A link that names a scene file is short.
    </p>`;
  return html`${link ? guard([link], () => qrCode(link)) : html`<div class="qr"></div>`}
    <button
      class="plain"
      ?disabled=${!link}
      @click=${() => sharing.change(() => (sharing.isCodeLarge = true))}
    >
      ${icon(Maximize)}Show to the room
    </button>
    ${link.length > CODE_BYTES.easy ? html`<p class="hint">So dense a code may not scan from the back rows.</p>` : nothing}`;
}

function byFile(sharing: Sharing): TemplateResult {
  const { app, link } = sharing;
  const submit = (event: Event): void => {
    event.preventDefault();
    sharing.attempt(sharing.nameFile());
  };
  const form = html`<form class="by-file" @submit=${submit}>
    <button type="button" class="plain" @click=${() => sharing.attempt(app.opener.save())}>
      ${icon(Download)}Save the scene file
    </button>
    <input
      required
      aria-label="Address of the scene file"
      placeholder="Publish it, and paste its address"
      .value=${live(sharing.file)}
      @input=${onInput((text) => (sharing.file = text))}
    />
    <button class="plain">Link to it</button>
  </form>`;
  if (link.length > app.catalogue.longLink) {
    return warning(
      html`<b>This link has ${count(link.length)} characters,</b> and mail and chat programs may
        break it. A link that names a scene file is short.${form}`,
    );
  }
  return html`<details>
    <summary>Name a scene file instead</summary>
    ${form}
  </details>`;
}

function wordsField(sharing: Sharing, key: "title" | "note", name: string): TemplateResult {
  const { editor, catalogue, scene } = sharing.app;
  const type = (text: string): void => {
    editor.annotate({ [key]: text }, key);
    sharing.attempt(sharing.refresh());
  };
  return html`<label>
    ${name}
    <input
      maxlength=${catalogue.maxText}
      .value=${live(scene.settings[key])}
      @input=${onInput(type)}
      @blur=${() => editor.endTyping()}
    />
  </label>`;
}

export function linkTab(sharing: Sharing): TemplateResult {
  const step = count(sharing.app.frames.latest?.report.state.step ?? 0);
  const {
    mode: { guide },
  } = sharing.app;
  const what = guide
    ? guide.pack
      ? "this lesson at this stop"
      : "this scene as a question"
    : `this scene at step ${step}`;
  return html`<div class="sides">
    <div>
      <p class="hint">
        It opens ${what}, as you see it. No account or server keeps it: all is in the link.
      </p>
      ${copyable(sharing, "Link", sharing.link, 3)} ${siteField(sharing)}
      ${guide ? nothing : [wordsField(sharing, "title", "Title"), wordsField(sharing, "note", "Note for students"), byFile(sharing)]}
    </div>
    <div class="code">${code(sharing)}</div>
  </div>`;
}
