/** The address at which students will open Wayfront. */

import { StoredText } from "../base/stored-text";
import { type Options, siteOf, webAddress } from "./options";

const PRIVATE_HOSTS = [
  /^[^.:]*$|\.(localhost|local|lan|internal|home\.arpa)\.?$/,
  /^(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2,3}$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+){2}$/,
  /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/,
];

/** Whether other people's machines can reach it, as far as its name tells. */
export function isPublic(address: string): boolean {
  const url = URL.parse(address);
  return (
    url !== null &&
    /^https?:$/.test(url.protocol) &&
    !PRIVATE_HOSTS.some((host) => host.test(url.hostname))
  );
}

export class Site {
  readonly #kept = new StoredText("wayfront-site");
  /** Where this page is. */
  readonly own: string;

  constructor(options: Options) {
    this.own = siteOf(options) ?? "";
  }

  /** What the author typed. It is kept for the next visit. */
  get typed(): string {
    return this.#kept.text;
  }

  set typed(text: string) {
    this.#kept.text = text;
  }

  /** Undefined if nothing is typed, or if that is no address. */
  get chosen(): string | undefined {
    const text = this.typed.trim().replace(/[?#].*/s, "");
    if (!text || /\s/.test(text)) return undefined;
    const address = webAddress(text.includes("://") ? text : `https://${text}`);
    // A folder needs its slash, or the script would be sought beside it.
    return address && (/\/$|\.html?$/i.test(address) ? address : `${address}/`);
  }

  get address(): string {
    return this.chosen ?? this.own;
  }
}
