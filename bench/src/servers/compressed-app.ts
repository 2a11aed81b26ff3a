// The compression scenario's app for Handoff and Bun, which answers with gzipped JSON.

import { CATALOGUE, GZIP_LEVEL } from "./payloads.js";

const bun = Reflect.get(globalThis, "Bun");
const headers = {
  "content-type": "application/json",
  "content-encoding": "gzip",
  vary: "accept-encoding",
};

/** Bun's server compresses nothing, so its apps do that themselves. */
function compressInJs(request: Request): Response {
  if (!request.headers.get("accept-encoding")?.includes("gzip")) return Response.json(CATALOGUE);
  return new Response(bun.gzipSync(JSON.stringify(CATALOGUE), { level: GZIP_LEVEL }), { headers });
}

export default bun
  ? { fetch: compressInJs }
  : { fetch: () => Response.json(CATALOGUE), compression: { levels: { gzip: GZIP_LEVEL } } };
