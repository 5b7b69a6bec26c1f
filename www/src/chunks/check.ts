/** Has the type checker confirm that each chunk exports what the layers expect of it. */

import type { Chunks } from "../base/chunk-loader";
import type * as City from "./city";
import type * as Code from "./code";
import type * as Core from "./core";
import type * as Experiment from "./experiment";
import type * as FullCore from "./full-core";
import type * as Help from "./help";
import type * as Import from "./import";
import type * as Learn from "./learn";
import type * as Maps from "./maps";
import type * as Menus from "./menus";
import type * as Office from "./office";
import type * as Share from "./share";
import type * as SmallCore from "./small-core";
import type * as Solid from "./solid";
import type * as StudentCore from "./student-core";

type Fulfilling<Exported extends Omit<Chunks, "routing">> = Exported;

export type Checked = Fulfilling<{
  core: typeof Core;
  "small-core": typeof SmallCore;
  "student-core": typeof StudentCore;
  "full-core": typeof FullCore;
  share: typeof Share;
  office: typeof Office;
  import: typeof Import;
  city: typeof City;
  code: typeof Code;
  experiment: typeof Experiment;
  help: typeof Help;
  learn: typeof Learn;
  maps: typeof Maps;
  menus: typeof Menus;
  solid: typeof Solid;
}>;
