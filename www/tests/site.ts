/** A copy of the built site on a real server, which a test can update or switch off. */

import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { siteHandler } from "../scripts/site-handler";
import { DIST } from "./app";

/** A homework link of an earlier release, for a whole class. */
export const HOMEWORK = readFileSync(
  new URL("../../crates/practice/tests/released-assignments.txt", import.meta.url),
  "utf8",
).split(" ")[0];

export async function hostSite() {
  const folder = mkdtempSync(join(tmpdir(), "wayfront-site-"));
  cpSync(DIST, folder, {
    recursive: true,
    filter: (path) => !/python|manual|import/.test(path.split("dist")[1]),
  });
  const [asked, handler, port] = [[] as string[], siteHandler(folder), await findFreePort()];
  let isDown: boolean | "silent" | "front page" = false;
  const server = createServer((request, response) => {
    if (isDown === "silent") return;
    if (isDown === "front page")
      return void response.setHeader("Content-Type", "text/html").end("<!doctype html>");
    if (isDown) return void request.socket.destroy();
    asked.push(request.url!);
    handler(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${port}/`,
    asked,
    setDown: (value: typeof isDown) => (isDown = value),
    /** As a new version does, it gives the app and one part other hashes, and drops their old files. */
    update(part: string) {
      const names = [
        ...readdirSync(folder),
        ...readdirSync(join(folder, "parts")).map((name) => `parts/${name}`),
      ];
      const renamed = names.filter((name) =>
        new RegExp(`^(site|parts/${part})\\.\\w+\\.js`).test(name),
      );
      const changes = renamed.map((name, at) => [name.split(".")[1], String(at).repeat(10)]);
      const changed = (text: string) =>
        changes.reduce((all, [old, hash]) => all.replaceAll(old, hash), text);
      for (const name of ["index.html", "sw.js", `parts/${part}.js`, ...renamed]) {
        const text = changed(readFileSync(join(folder, name), "utf8"));
        writeFileSync(join(folder, name), text.replace(/(version"?: ?.)\w{10}/, "$1updated"));
        renameSync(join(folder, name), join(folder, changed(name)));
      }
    },
    close() {
      server.closeAllConnections();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** An expression for the page: whether the service worker has kept a file whose address matches. */
export function hasKept(pattern: RegExp): string {
  return `caches.keys().then((names) => Promise.all(names.map((name) => caches.open(name).then((it) => it.keys()))))
    .then((lists) => lists.flat().some(({ url }) => ${pattern}.test(url)))`;
}
