/** The manual as web pages: `docs/README.md`, and all that can be reached from it. */

import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, Renderer, type Tokens } from "marked";
import { ROOT } from "./run";

const FRONT_PAGE = "docs/README.md";
/** A page with fewer sections is read at a glance. */
const FEWEST_LISTED = 4;
const PICTURE = /\.(gif|png|svg|webp)$/;
const ELSEWHERE = /^([a-z]+:|#)/;

/** The text of `html` is already escaped. */
interface Heading {
  depth: number;
  id: string;
  html: string;
}

const read = (source: string): Buffer => readFileSync(join(ROOT, source));
const withoutTags = (html: string): string => html.replace(/<[^>]*>/g, "");
const escaped = (text: string): string => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

/** Where a file of the repository goes in the manual's folder. */
function published(source: string): string {
  if (source === FRONT_PAGE) return "index.html";
  if (source === "README.md") return "about.html";
  const path = source.replace(/^docs\//, "");
  if (path.endsWith(".md")) return `${path.slice(0, -3).replaceAll("/", "-")}.html`;
  // A browser would download a source file, and not show it.
  return PICTURE.test(path) ? path : `${path}.txt`;
}

/** GitHub's rule, so that a link to a heading works both there and here. */
function anchor(html: string, earlier: Heading[]): string {
  const stem = withoutTags(html)
    .toLowerCase()
    .replace(/&#?\w+;|[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
  let id = stem;
  for (let count = 1; earlier.some((it) => it.id === id); count++) id = `${stem}-${count}`;
  return id;
}

function contents(headings: Heading[]): string {
  const sections = headings.filter(({ depth }) => depth === 2);
  if (sections.length < FEWEST_LISTED) return "";
  const items = sections.map(
    ({ id, html }) => `<li><a href="#${id}">${withoutTags(html)}</a></li>`,
  );
  return `<nav aria-label="On this page"><b>On this page</b><ul>${items.join("")}</ul></nav>\n`;
}

/** A phone shows each row of a wide table as a list, in which a cell needs the name of its column. */
function labelledTable(table: string, names: string[]): string {
  let cell = 0;
  const labelled = table.replaceAll(
    "<td",
    () => `<td data-column="${names[cell++ % names.length]}"`,
  );
  return `<div class="table${names.length > 2 ? " wide" : ""}" tabindex="0">${labelled}</div>\n`;
}

function wholePage(body: string, headings: Heading[]): string {
  const title = withoutTags(headings[0]?.html ?? "");
  const icon = /<link\s+rel="icon"[^>]*>/.exec(read("index.html").toString())?.[0] ?? "";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title.includes("Wayfront") ? title : `${title} · Wayfront manual`}</title>
${icon}
<link rel="stylesheet" href="manual.css">
<header><nav aria-label="Manual">
<a href="index.html">Manual</a>
<a href="glossary.html">Glossary</a>
<a href="../index.html">Open Wayfront</a>
</nav></header>
<main>
${body.replace("<h2", (first) => contents(headings) + first)}</main>
</html>
`;
}

/** Tells `found` of each file of the repository that the page links to or shows. */
function webPage(source: string, found: (linked: string) => void): string {
  const headings: Heading[] = [];
  const markdown = new Marked({
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || ELSEWHERE.test(token.href)) return;
      token.href = token.href.replace(/^[^#]*/, (path: string) => {
        const linked = posix.join(posix.dirname(source), path);
        found(linked);
        return published(linked);
      });
    },
    renderer: {
      html: ({ text }) => (text.startsWith("<!--") ? "" : escaped(text)),
      heading({ depth, tokens }) {
        const html = this.parser.parseInline(tokens);
        const id = anchor(html, headings);
        headings.push({ depth, id, html });
        return `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
      // A phone shrinks a screenshot, so a tap opens it at its own size.
      image: ({ href, text }) => `<a href="${href}"><img src="${href}" alt="${escaped(text)}"></a>`,
      // What scrolls sideways must take the focus, or a keyboard cannot scroll it.
      code: ({ text }) => `<pre tabindex="0"><code>${escaped(text)}</code></pre>\n`,
      table(token: Tokens.Table) {
        const names = token.header.map(({ tokens }) =>
          withoutTags(this.parser.parseInline(tokens)),
        );
        return labelledTable(Renderer.prototype.table.call(this, token), names);
      },
    },
  });
  return wholePage(markdown.parse(read(source).toString(), { async: false }), headings);
}

/** The files of `dist/manual`, by their paths in it. */
export function manualFiles(): Map<string, string | Buffer> {
  const files = new Map<string, string | Buffer>([["manual.css", read("www/scripts/manual.css")]]);
  // The loop also visits what is added on the way.
  const sources = new Set([FRONT_PAGE]);
  const found = (linked: string): void => {
    if (statSync(join(ROOT, linked), { throwIfNoEntry: false })?.isFile()) sources.add(linked);
  };
  for (const source of sources) {
    files.set(published(source), source.endsWith(".md") ? webPage(source, found) : read(source));
  }
  return files;
}
