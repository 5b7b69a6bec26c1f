/** The site's own page runs this. Once a view is ready, it has `sw.js` keep what is used. */

async function keepOffline(): Promise<void> {
  await navigator.serviceWorker.register("sw.js");
  const { active } = await navigator.serviceWorker.ready;
  const observer = new PerformanceObserver((list) =>
    active?.postMessage(list.getEntries().map(({ name }) => name)),
  );
  observer.observe({ type: "resource", buffered: true });
}

// A file, plain HTTP and a sandbox have no service worker, and work all the same.
addEventListener("wayfront-ready", () => void keepOffline().catch(() => {}), true);
