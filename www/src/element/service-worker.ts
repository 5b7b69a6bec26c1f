/** Keeps what was used of the site, so that a later visit works offline. The build writes it as `sw.js`. */

/** The text of this version's `index.html`, its files by what they are, and a hash of both. */
declare const SITE: { page: string; files: Record<string, string>; version: string };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(type: "message", listener: (event: Lasting & { data: string[] }) => void): void;
  addEventListener(
    type: "fetch",
    listener: (
      event: Lasting & { request: Request; respondWith(response: Promise<Response>): void },
    ) => void,
  ): void;
}

declare const self: Scope;

// As a module, it can say what its own `self` is.
export type { Scope };

const FOLDER = self.registration.scope;
/** One host may have several copies of the site. */
const PREFIX = `wayfront ${FOLDER} `;
const CACHE = PREFIX + SITE.version;
const HASH = /[./][0-9a-f]{10}(?=\.js$|\/)/;
const OWN = new Set(Object.values(SITE.files));
/** A bad connection may neither answer nor fail. After this long, the copy that is kept is used. */
const PATIENCE_MILLISECONDS = 5000;

/** The path of an address in the site, with no query. */
function pathOf(address: string): string | undefined {
  const [plain = ""] = address.split(/[?#]/);
  const path = plain.startsWith(FOLDER) ? plain.slice(FOLDER.length) : undefined;
  return path?.replace(/(?<=^|\/)$/, "index.html");
}

/** Other files may lie in the same folder, and are none of our business. A later version's parts are ours. */
function isOurs(path: string | undefined): path is string {
  return path !== undefined && Object.hasOwn(SITE.files, path.replace(HASH, ""));
}

/** Some hosts answer with their front page when a file is missing. */
function isTheFile({ status, headers }: Response, path: string): boolean {
  return (
    status === 200 && (path.endsWith(".html") || !headers.get("Content-Type")?.includes("html"))
  );
}

async function keep(path: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(path)) return;
  const response = await fetch(path, { cache: HASH.test(path) ? "force-cache" : "no-cache" });
  if (!isTheFile(response, path)) throw new Error(`the site has no ${path}`);
  await cache.put(path, response);
}

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** A new version takes over only once it has its own copy of all that was used before. */
async function install(): Promise<void> {
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(CACHE)).put("index.html", new Response(SITE.page, { headers }));
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      const path = SITE.files[pathOf(url)?.replace(HASH, "") ?? ""];
      if (path) await keep(path);
    }
  }
}

/** While this version waited, its page may have used more parts, which the older worker kept. */
async function activate(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const name of await olderCaches()) {
    for (const path of [...OWN].filter((each) => HASH.test(each))) {
      const used = await caches.match(path, { cacheName: name, ignoreVary: true });
      if (used) await cache.put(path, used);
    }
    await caches.delete(name);
  }
  await self.clients.claim();
}

function silence(): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
}

/** A file with a hash in its name never changes. Any other is asked for first, so that an update shows at once. */
async function answer(event: Lasting, request: Request, path: string): Promise<Response> {
  const cache = await caches.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(path, { ignoreVary: true });
  if (kept && HASH.test(path)) return kept;
  const asked = fetch(request);
  const response = await (kept ? Promise.race([asked.catch(() => undefined), silence()]) : asked);
  if (!response || (response.status >= 500 && kept)) return kept ?? Response.error();
  // The page that is kept must be the one that belongs to these parts.
  if (cache && isTheFile(response, path) && path !== "index.html")
    event.waitUntil(cache.put(path, response.clone()).catch(() => {}));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// The page tells what it fetched before this worker was there.
self.addEventListener("message", (event) => {
  const paths = event.data.map(pathOf).filter(isOurs);
  event.waitUntil(Promise.all(paths.filter((path) => OWN.has(path)).map(keep)));
});
self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (event.request.method === "GET" && isOurs(path))
    event.respondWith(answer(event, event.request, path));
});
