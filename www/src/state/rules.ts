/** A scene's rules, which the catalogue declares. Their values are text. */

import type { Catalogue, Settings } from "../../generated/types";

export function ruleValue({ rules }: Pick<Settings, "rules">, id: string): string | undefined {
  return rules.find(([each]) => each === id)?.[1];
}

/** The rules of `settings` with some changed, in the core's order. Undefined takes a value away. */
export function changedRules(
  catalogue: Catalogue,
  settings: Settings,
  changes: Record<string, string | undefined>,
): Settings["rules"] {
  return catalogue.rules.flatMap(({ id }) => {
    const value = id in changes ? changes[id] : ruleValue(settings, id);
    return value === undefined ? [] : [[id, value]];
  });
}
