/** Serves the built site, compressed. A file with a hash in its name may be kept for good, and any other is checked. */

import type { RequestListener } from "node:http";
import compression from "@polka/compression";
import sirv from "sirv";

const HASHED = /[./][0-9a-f]{10}(\.js$|\/)/;

export function siteHandler(folder: string): RequestListener {
  const compress = compression({ level: 6, mimes: /text|javascript|json|svg|wasm/ });
  // In its mode for development, it looks at the folder each time, and so serves a new build at once.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path): void {
      if (HASHED.test(path)) response.setHeader("Cache-Control", "max-age=31536000, immutable");
    },
  });
  return (request, response) => {
    response.setHeader("Vary", "Accept-Encoding");
    compress(request, response, () => files(request, response));
  };
}
