/** Lets the page around an iframe drive it. `docs/embedding.md` describes the messages. */

import { describe } from "../../base/files";
import type { WayfrontElement } from "../public/element";
import { METHODS, type Notice, type Order } from "../public/messages";

function isOrder(data: unknown): data is Order {
  return typeof data === "object" && data !== null && "wayfront" in data;
}

/** What a frame shows is in its address, which the parent knows, so any parent may hear of it. */
function tell(notice: Notice): void {
  parent.postMessage(notice, "*");
}

async function obey(
  view: WayfrontElement,
  { wayfront: name, args = [] }: Order,
  used: Promise<void>,
): Promise<unknown> {
  if (name === "used") return used;
  if (name === "state") return view.ready;
  if (name === "follow") return void view.toggleAttribute("follow", args[0] !== false);
  if (!METHODS.includes(name))
    throw new TypeError(
      `there is no method "${name}"; choose from state, follow, used, ${METHODS.join(", ")}`,
    );
  return Reflect.apply(view[name], view, args);
}

export function listenToParent(view: WayfrontElement): void {
  const used = new Promise<void>((resolve) => {
    for (const type of ["pointerdown", "click", "keydown"])
      addEventListener(type, () => resolve(), true);
  });
  view.addEventListener("wayfront-step", () => tell({ wayfront: "step", state: view.state }));
  view.addEventListener("wayfront-ready", () => tell({ wayfront: "ready", state: view.state }));
  addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
    if (source !== parent || !isOrder(data)) return;
    const { id } = data;
    obey(view, data, used).then(
      (result) => tell({ wayfront: "reply", id, result, state: view.state }),
      (error: unknown) =>
        tell({ wayfront: "reply", id, error: describe(error), state: view.state }),
    );
  });
}
