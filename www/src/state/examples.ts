/** An example's note is about the scene as it was designed, so a change takes the note away. */

import type { ExampleEntry, Settings } from "../../generated/types";

export class Examples {
  constructor(private readonly entries: ExampleEntry[]) {}

  /** Whether the note is a user's own. */
  isAuthored({ note }: Settings): boolean {
    return note !== "" && this.entries.every((entry) => entry.note !== note);
  }

  /** The settings once the search or its rules have changed. */
  asked(settings: Settings): Settings {
    const isOurs = this.entries.some(
      ({ note, isCredited }) => note === settings.note && !isCredited,
    );
    return isOurs ? { ...settings, note: "" } : settings;
  }

  /** The settings once the map or its ends have changed. */
  redrawn(settings: Settings): Settings {
    const entry = this.entries.find(({ name }) => name === settings.title);
    const isOurs = entry && [entry.note, ""].includes(settings.note);
    return isOurs ? { ...settings, title: `${settings.title}, edited`, note: "" } : settings;
  }
}
