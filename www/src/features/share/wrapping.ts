/** Breaks text into lines, in languages with spaces and in those without. */

const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\uff01-\uff60]/u;
/** No line ends with an opening mark, or begins with a closing one. */
const [OPENING, CLOSING] = [/[\p{Ps}\p{Pi}]$/u, /^[\p{Pe}\p{Pf}\p{Po}\s]/u];

/** The pieces between which a line may end. Each keeps the space after it. */
function pieces(text: string): string[] {
  const all: string[] = [];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    const last = all.pop() ?? "";
    const isBetweenWords =
      UNSPACED.test(last.slice(-2) + segment) && !OPENING.test(last) && !CLOSING.test(segment);
    if (last.endsWith(" ") || (last && isBetweenWords)) all.push(last, segment);
    else all.push(last + segment);
  }
  return all;
}

/** A word that is too long for any line is broken between its letters. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const letters = new Intl.Segmenter();
  const parts = pieces(text.replace(/[\t\n\r]+/g, " ")).flatMap((piece) =>
    fits(piece.trimEnd()) ? piece : Array.from(letters.segment(piece), ({ segment }) => segment),
  );
  const lines: string[] = [];
  for (const part of parts) {
    const line = lines.pop() ?? "";
    if (line === "" || fits((line + part).trimEnd())) lines.push(line + part);
    else lines.push(line, part);
  }
  return lines.map((line) => line.trim());
}
