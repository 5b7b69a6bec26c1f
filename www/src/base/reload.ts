/** What a tab remembers only through a reload. */

type Key = "entry" | "code";

export function keepForReload(key: Key, value: unknown): void {
  try {
    sessionStorage.setItem(`wayfront-${key}`, JSON.stringify(value));
  } catch {
    // No work is kept here.
  }
}

/** The JSON that was kept, if this visit is a reload. */
export function beforeReload(key: Key): string {
  try {
    const [visit] = performance.getEntriesByType("navigation");
    const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
    return (isReload && sessionStorage.getItem(`wayfront-${key}`)) || "null";
  } catch {
    return "null";
  }
}
