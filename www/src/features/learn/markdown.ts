/** Markdown as elements. Raw HTML stays text, no picture is fetched, and links lead only to the web. */

import { html } from "lit";
import { Lexer, type MarkedToken, type Token } from "marked";
import { webAddress } from "../../state/options";

function isMarked(token: Token): token is MarkedToken {
  return typeof token.type === "string";
}

function all(tokens: Token[] = []): unknown[] {
  return tokens.filter(isMarked).map(element);
}

/** A sum must not break across lines. */
function unbroken(text: string): string {
  return text.replace(/ ([=+×]) /g, "\u00a0$1\u00a0");
}

function element(token: MarkedToken): unknown {
  switch (token.type) {
    case "paragraph":
      return html`<p>${all(token.tokens)}</p>`;
    case "heading":
      return html`<h2>${all(token.tokens)}</h2>`;
    case "blockquote":
      return html`<blockquote>${all(token.tokens)}</blockquote>`;
    case "list": {
      const items = token.items.map((item) => html`<li>${all(item.tokens)}</li>`);
      return token.ordered
        ? html`<ol start=${token.start}>
            ${items}
          </ol>`
        : html`<ul>
            ${items}
          </ul>`;
    }
    case "strong":
      return html`<b>${all(token.tokens)}</b>`;
    case "em":
      return html`<em>${all(token.tokens)}</em>`;
    case "code":
      return html`<pre>${token.text}</pre>`;
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "link": {
      const href = webAddress(token.href) && URL.parse(token.href, document.baseURI)?.href;
      const text = all(token.tokens);
      return href
        ? html`<a href=${href} target="_blank" rel="noopener noreferrer">${text}</a>`
        : text;
    }
    case "br":
      return html`<br />`;
    case "text":
      return token.tokens ? all(token.tokens) : unbroken(token.text);
    case "escape":
    case "image":
      return token.text;
    case "def":
      return "";
    default:
      return token.raw;
  }
}

export function markdown(text: string): unknown {
  // The * of A* must never begin an emphasis.
  const guarded = text.replace(
    /(`[^`]*`)|(?<=\b(?:A|D|IDA|Theta))\*(?!\*(?!\*))/g,
    (_, code?: string) => code ?? "\\*",
  );
  return all(Lexer.lex(guarded, { gfm: false }));
}
