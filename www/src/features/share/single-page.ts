/** The whole app as one HTML file. */

/** Runs the app, once its script has run. A deck may include the script once for every slide. */
export const START = 'customElements.get("wayfront-view")||wayfrontParts.app();\n';

/** `page` is the site's index.html, and `chunks` a script that holds every chunk. */
export function singlePage(page: string, chunks: string, fragment?: string): string {
  const link = fragment ? ` link="#${fragment}"` : "";
  return page
    .replace(/ *<script type="module".*\n/, "")
    .replace("<wayfront-view page", `$&${link}`)
    .replace("</body>", () => `<script>${chunks}${START}</script></body>`);
}
