/** PowerPoint files, Beamer files and decks: of the lesson that is open, or else of the scene. */

import type { Section } from "../../../generated/export";
import type { Lesson } from "../../../generated/practice";
import { chunksAsScript, loadChunk } from "../../base/chunk-loader";
import { slidesOf } from "../../state/stops";
import type { Job } from "../../ui/panels/tabbed-dialog";
import { deckPage, lessonSlides, sceneSlides } from "./deck-page";
import { OffscreenRenderer, type Shot } from "./offscreen-renderer";
import type { Sharing } from "./sharing";
import { USUAL_SHARE, pictureShare } from "./slide-boxes";

const WIDTH = 1920;

function sectionsOf({ file }: Lesson, { withWorker }: Job): Promise<Section[]> {
  return withWorker((engine) => engine.callFull((api) => api.lessonSections(file)));
}

export async function powerPointFile(sharing: Sharing, job: Job): Promise<Blob> {
  const [{ lesson, beside, title }, { signal, tell }] = [sharing, job];
  const { powerPoint } = await loadChunk("office");
  const shots: Shot<Blob>[] = [];
  const keep = async ({ picture, ...words }: Shot, total: number): Promise<void> => {
    tell(`Making the PowerPoint file: slide ${shots.length + 1} of ${total}`);
    shots.push({ ...words, picture: await picture.convertToBlob() });
  };
  if (!lesson) {
    return OffscreenRenderer.use(
      sharing,
      signal,
      { width: WIDTH, share: USUAL_SHARE, beside },
      async (renderer) => {
        const stops = await slidesOf(renderer.app);
        for (const { step } of stops) await keep(await renderer.shoot(step), stops.length);
        return powerPoint(shots, renderer.colours);
      },
    );
  }
  const sections = await sectionsOf(lesson, job);
  const total = sections.flatMap(({ slides }) => slides).length;
  let colours = { paper: "", ink: "", muted: "" };
  for (const { scene: text, slides, hasTable } of sections) {
    const { scene } = await sharing.app.engine.callFull((api) => api.read(text));
    const share = pictureShare(slides.map(({ caption }) => caption));
    const setup = {
      width: WIDTH,
      share,
      scene,
      beside: beside ?? (hasTable ? "table" : undefined),
    };
    colours = await OffscreenRenderer.use(sharing, signal, setup, async (renderer) => {
      for (const { step, caption, isQuestion } of slides)
        await keep({ ...(await renderer.shoot(step, null, isQuestion)), title, caption }, total);
      return renderer.colours;
    });
  }
  return powerPoint(shots, colours, { title, summary: lesson.summary });
}

export async function lessonBeamer(sharing: Sharing, { file }: Lesson, job: Job): Promise<Blob> {
  const { look, beside } = sharing;
  const options = { step: null, isGrey: look.has("grey"), isBlank: false, beside };
  const [text, warnings] = await job.withWorker((engine) =>
    engine.callFull((api) => api.lessonBeamer(file, options)),
  );
  sharing.warnings = warnings;
  return new Blob([text], { type: "application/x-tex" });
}

export async function deckFile(sharing: Sharing, job: Job): Promise<Blob> {
  if (import.meta.env.DEV) throw new Error("Only the built site can save a deck.");
  const { app, lesson, beside, title } = sharing;
  const slides = lesson
    ? lessonSlides({ title, summary: lesson.summary }, await sectionsOf(lesson, job), beside)
    : sceneSlides(title, await app.engine.write(app.scene), beside);
  return new Blob([deckPage(title, slides, await chunksAsScript())], { type: "text/html" });
}
