/** The lesson that a lecturer is putting together. It is kept as the text of a lesson file. */

import { Kept } from "../model/kept";

/** A scene file, as far as the list shows it. */
export interface DraftScene {
  title?: string;
  stops?: unknown[];
}

interface DraftFile {
  wayfront: 1;
  title: string;
  lesson: DraftScene[];
}

export class Draft {
  readonly kept = new Kept("wayfront-lesson");

  get file(): DraftFile {
    return JSON.parse(this.kept.text || '{"wayfront": 1, "title": "", "lesson": []}');
  }

  change(changed: Partial<DraftFile>): void {
    this.kept.text = JSON.stringify({ ...this.file, ...changed }, null, 1);
  }

  /** Puts `scenes` in the place of `count` others. */
  splice(at: number, count: number, ...scenes: DraftScene[]): void {
    this.change({ lesson: this.file.lesson.toSpliced(at, count, ...scenes) });
  }
}
