/** The choice of one search's algorithm, estimate and space. */

import { type TemplateResult, html, nothing } from "lit";
import { ScanSearch } from "lucide";
import type { Entry } from "../../generated/types";
import { changeSearch } from "../model/searches";
import type { Workbench } from "../model/workbench";
import { item, menu, menuLabel } from "./menu";

const FAMILIES = ["First searches", "For any map", "For grids, worlds, robots and experiments"];

export function searchMenus(bench: Workbench, lane: number): TemplateResult {
  const [algorithm, estimate] = [bench.algorithm(lane), bench.estimate(lane)];
  const suffix = bench.isComparing ? `-${lane + 1}-menu` : "-menu";
  const misfits = new Map(bench.frames.all[lane]?.report.misfits);
  const algorithms = FAMILIES.map((title, index) => {
    const entries = bench.catalogue.algorithms.filter(({ family }) => family === index);
    const choices = entries.map(({ id, name, summary }) =>
      item({
        name,
        summary: misfits.get(id) ?? summary,
        isDisabled: misfits.has(id),
        isChosen: id === algorithm.id,
        choose: () => changeSearch(bench, lane, { algorithm: id }),
      }),
    );
    return html`<section>
      <h2>${title}</h2>
      ${choices}
    </section>`;
  });
  const estimates = bench.estimates().map(({ id, name, summary }) =>
    item({
      name,
      summary,
      isChosen: id === estimate?.id,
      choose: () => {
        changeSearch(bench, lane, { estimate: id });
        if (id === "formula" && !bench.isComparing) bench.tabs.showCheckOfFormula();
      },
    }),
  );
  const [spaces, space] = [bench.world?.plane.shape.spaces, bench.frames.all[lane]?.report.space];
  const spaceItem = ({ id, name, summary }: Entry): TemplateResult =>
    item({
      name,
      summary,
      isChosen: id === space,
      choose: () => changeSearch(bench, lane, { space: id }),
    });
  const check = item({
    name: "Check the estimate",
    summary: `Where it is too high, or falls too fast.${bench.isComparing ? " This ends the comparison." : ""}`,
    picture: ScanSearch,
    choose: () => {
      bench.editor.configure({ searches: bench.scene.settings.searches.slice(lane, lane + 1) });
      bench.tabs.show("check");
    },
  });
  return html`${menu(`search${suffix}`, menuLabel("Search", algorithm.name), html`<div class="searches">${algorithms}</div>`)}
  ${
    algorithm.knobs.includes("estimate")
      ? menu(
          `estimate${suffix}`,
          menuLabel("Estimate", estimate?.name),
          html`${estimates}${
            bench.world
              ? nothing
              : html`<hr />
                  ${check}`
          }`,
        )
      : nothing
  }
  ${spaces && !algorithm.knobs.includes("landmarks") ? menu(`space${suffix}`, menuLabel("On", spaces.find(({ id }) => id === space)?.name), html`${spaces.map(spaceItem)}`) : nothing}`;
}
