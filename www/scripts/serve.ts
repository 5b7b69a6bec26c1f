/** `wayfront-serve`: opens the site that lies beside this script. */

import { createServer } from "node:http";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import open from "open";
import { siteHandler } from "./site-handler";

const USUAL_PORT = 4173;
const HELP = `Opens Wayfront in your browser.

Usage: wayfront-serve [--port N] [--host NAME] [--no-open]

  --port N     ${USUAL_PORT} unless that is taken; 0 picks any that is free
  --host NAME  localhost, or 0.0.0.0 to let in the rest of the room
  --no-open    Only print the address`;

function refuse(cause: unknown): never {
  console.error(`error: ${cause instanceof Error ? cause.message : String(cause)}`);
  process.exit(2);
}

function serve(): void {
  const options = {
    port: { type: "string" },
    host: { type: "string", default: "localhost" },
    "no-open": { type: "boolean" },
    help: { type: "boolean", short: "h" },
  } as const;
  const { port, host, help, "no-open": isQuiet } = parseArgs({ options }).values;
  if (help) return console.log(HELP);

  const server = createServer(siteHandler(dirname(fileURLToPath(import.meta.url))));
  server.on("error", (error: NodeJS.ErrnoException) =>
    error.code === "EADDRINUSE" && port === undefined ? server.listen(0, host) : refuse(error),
  );
  server.on("listening", () => {
    const address = server.address();
    const url = `http://${host === "0.0.0.0" ? "localhost" : host}:${typeof address === "object" ? address?.port : ""}/`;
    console.log(`Wayfront is at ${url}\nThe example deck is at ${url}deck/\nCtrl+C stops it.`);
    // A machine with no browser can still serve.
    if (!isQuiet)
      open(url).then(
        (browser) => browser.on("error", () => {}),
        () => {},
      );
  });
  server.listen(Number(port ?? USUAL_PORT), host);
}

try {
  serve();
} catch (error) {
  refuse(error);
}
