/** A slide for each shot, with its words as text that the lecturer can change. */

import PptxGenJS from "pptxgenjs";
import type { Shot, OffscreenRenderer } from "./offscreen-renderer";

const TYPE = "application/vnd.openxmlformats-officedocument.presentationml.presentation";
/** In inches, on a slide of 13⅓ × 7½. */
const BOXES = {
  title: { x: 0.25, y: 0.08, w: 8.4, h: 0.56 },
  standing: { x: 8.65, y: 0.08, w: 4.45, h: 0.56 },
  picture: { x: 0, y: 0.65, w: 13.333 },
  caption: { x: 0.25, w: 12.85 },
  cover: { x: 1, y: 2.2, w: 11.3, h: 1.5 },
  summary: { x: 1, y: 3.8, w: 11.3, h: 2.5 },
};
const BOTTOM = 7.46;
/** In points. */
const SIZES = [22, 20, 18, 16, 14, 12];

/** The largest size at which the paragraphs fit a box so many inches high, in a usual font. */
function fitting(paragraphs: string[], height: number): number {
  const ems = paragraphs.map((text) => 0.5 * text.replace(/[\u2e80-\uffff]/g, "..").length);
  const fits = (size: number): boolean => {
    const perLine = (72 * (BOXES.caption.w - 0.4)) / size;
    const lines = ems.reduce((sum, each) => sum + Math.ceil(each / perLine), 0);
    return lines * 1.2 * size <= 72 * (height - 0.1);
  };
  return SIZES.find(fits) ?? 10;
}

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
  cover?: { title: string; summary: string },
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
  if (cover) {
    const options = { ...heading, ...BOXES.cover, fontSize: 40 };
    deck.defineSlideMaster({
      title: "Title",
      background: { color: paper },
      objects: [{ placeholder: { options, text: "" } }],
    });
    deck
      .addSlide({ masterName: "Title" })
      .addText(printable(cover.title), { placeholder: "title" })
      .addText(printable(cover.summary), {
        ...BOXES.summary,
        valign: "top",
        fontSize: 24,
        color: muted,
      });
  }
  const place = ({ share }: Shot<Blob>): { y: number; h: number } => {
    const y = BOXES.picture.y + share * BOXES.picture.w;
    return { y, h: BOTTOM - y };
  };
  const paragraphs = ({ caption }: Shot<Blob>): string[] => caption.split(/\n+/).map(printable);
  for (const shot of shots) {
    const slide = deck.addSlide({ masterName: "Step" });
    // A long title goes on two lines of smaller type.
    const title = printable(shot.title).replace(/(?<=^.{150}).+/u, "…") || " ";
    const options = { fontSize: title.length > 42 ? 13 : heading.fontSize };
    slide.addText([{ text: title, options }], { placeholder: "title" });
    slide.addText(shot.standing, { ...BOXES.standing, align: "right", fontSize: 16, color: muted });
    slide.addImage({
      ...BOXES.picture,
      h: shot.share * BOXES.picture.w,
      data: await dataUrl(shot.picture),
      altText: printable(shot.narration || shot.standing),
    });
    slide.addText(paragraphs(shot).join("\n"), {
      ...BOXES.caption,
      ...place(shot),
      valign: "top",
      fontSize: fitting(paragraphs(shot), place(shot).h),
      color: ink,
    });
    slide.addNotes(printable(shot.narration));
  }
  const file = await deck.write({ outputType: "blob" });
  if (!(file instanceof Blob)) throw new Error("The PowerPoint file could not be written.");
  return new Blob([file], { type: TYPE });
}
