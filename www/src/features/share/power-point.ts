/** A slide for each shot, with its words as text that the lecturer can change. */

import PptxGenJS from "pptxgenjs";
import type { Shot, OffscreenRenderer } from "./offscreen-renderer";

const TYPE = "application/vnd.openxmlformats-officedocument.presentationml.presentation";
/** In inches, on a slide of 13⅓ × 7½. */
const BOXES = {
  title: { x: 0.25, y: 0.08, w: 8.4, h: 0.56 },
  standing: { x: 8.65, y: 0.08, w: 4.45, h: 0.56 },
  picture: { x: 0, y: 0.65, w: 13.333, h: 5.9375 },
  caption: { x: 0.25, y: 6.58, w: 12.85, h: 0.88 },
};

/** XML has no way to write these. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () =>
      resolve(typeof reader.result === "string" ? reader.result : ""),
    );
    reader.readAsDataURL(blob);
  });
}

export async function powerPoint(
  shots: Shot<Blob>[],
  { paper, ink, muted }: OffscreenRenderer["colours"],
): Promise<Blob> {
  const deck = Object.assign(new PptxGenJS(), {
    layout: "LAYOUT_WIDE",
    author: "",
    company: "",
    subject: "",
  });
  deck.title = printable(shots[0]?.title ?? "");
  const heading = {
    ...BOXES.title,
    name: "title",
    type: "title",
    align: "left",
    valign: "middle",
    fontSize: 24,
    bold: true,
    color: ink,
  } as const;
  deck.defineSlideMaster({
    title: "Step",
    background: { color: paper },
    objects: [{ placeholder: { options: heading, text: "" } }],
  });
  for (const shot of shots) {
    const [slide, caption] = [deck.addSlide({ masterName: "Step" }), printable(shot.caption)];
    // A long title goes on two lines of smaller type.
    const title = printable(shot.title).replace(/(?<=^.{150}).+/u, "…") || " ";
    const options = { fontSize: title.length > 42 ? 13 : heading.fontSize };
    slide.addText([{ text: title, options }], { placeholder: "title" });
    slide.addText(shot.standing, { ...BOXES.standing, align: "right", fontSize: 16, color: muted });
    slide.addImage({
      ...BOXES.picture,
      data: await dataUrl(shot.picture),
      altText: printable(shot.narration || shot.standing),
    });
    slide.addText(caption, {
      ...BOXES.caption,
      valign: "top",
      fontSize: caption.length > 170 ? 14 : 18,
      color: ink,
    });
    slide.addNotes(printable(shot.narration));
  }
  const file = await deck.write({ outputType: "blob" });
  if (!(file instanceof Blob)) throw new Error("The PowerPoint file could not be written.");
  return new Blob([file], { type: TYPE });
}
