// The routes of the pages, which the build puts beside this file. The core serves them without JS.

import { readdirSync, readFileSync } from "node:fs";
import type { ServeOptions } from "#server";

const PAGES = new URL("./pages/", import.meta.url);

const HEADERS = {
  // Isolation gives pages shared memory and fine timers. Workers' scripts need it too.
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  // Charts bring their own styles, and results may go to another origin if the user agrees.
  "content-security-policy":
    "default-src 'self'; style-src 'self' 'unsafe-inline'; connect-src * ws: wss: blob:; frame-ancestors 'none'",
  "cache-control": "no-cache",
};

export function pageRoutes(): ServeOptions["routes"] {
  const pages = readdirSync(PAGES)
    .filter((file) => file.endsWith(".html"))
    .map((file) => [
      `/${file.replace(/^home\.html$|\.html$/, "")}`,
      new Response(readFileSync(new URL(file, PAGES)), {
        headers: { ...HEADERS, "content-type": "text/html;charset=utf-8" },
      }),
    ]);
  return {
    ...Object.fromEntries(pages),
    "/assets/*": { dir: new URL("assets/", PAGES), headers: HEADERS },
  };
}
