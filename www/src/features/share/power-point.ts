/** A slide for each shot, and one for the rules, with their words as text that the lecturer can change. */

import PptxGenJS from "pptxgenjs";
import type { Shot, OffscreenRenderer } from "./offscreen-renderer";
import { BOXES, captionBox, fitting } from "./slide-boxes";

const TYPE = "application/vnd.openxmlformats-officedocument.presentationml.presentation";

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
      ...captionBox(shot.share),
      valign: "top",
      fontSize: fitting(paragraphs(shot), captionBox(shot.share).h),
      color: ink,
    });
    // A lesson's captions say which rule matters, so all its rules are only for the lecturer.
    slide.addNotes([shot.narration, ...(cover ? shot.rules : [])].map(printable).join("\n"));
  }
  const rules = cover ? [] : (shots[0]?.rules ?? []).map(printable);
  if (rules.length > 0) {
    // The gaps between the paragraphs take a quarter of the box.
    const fontSize = fitting(rules, 0.75 * BOXES.rules.h);
    deck
      .addSlide({ masterName: "Step" })
      .addText("The rules", { placeholder: "title" })
      .addText(rules.join("\n"), {
        ...BOXES.rules,
        valign: "top",
        fontSize,
        paraSpaceAfter: 0.4 * fontSize,
        color: ink,
      });
  }
  const file = await deck.write({ outputType: "blob" });
  if (!(file instanceof Blob)) throw new Error("The PowerPoint file could not be written.");
  return new Blob([file], { type: TYPE });
}
