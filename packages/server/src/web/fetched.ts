// `fetch()` decodes a body but keeps the headers that described it on the upstream's connection.

import type { Headers } from "./headers.js";

const HOP_BY_HOP = ["connection", "keep-alive", "proxy-connection", "te", "trailer", "upgrade"];

/** Node's fetch decodes zstd from undici 7.11. */
const [major, minor] = (process.versions.undici ?? "0.0").split(".").map(Number);
const DECODED = ["gzip", "x-gzip", "deflate", "br"];
if (major > 7 || (major === 7 && minor >= 11)) DECODED.push("zstd");

/** The bodies of `fetch()` results, so that they are known again inside another Response. */
export const fetchedBodies = new WeakSet<object>();

export function dropUpstreamHeaders(headers: Headers): void {
  const listed = (name: string): string[] =>
    headers
      .get(name)
      ?.toLowerCase()
      .match(/[\w-]+/g) ?? [];
  const codings = listed("content-encoding");
  if (codings.length > 0 && codings.every((coding) => DECODED.includes(coding))) {
    headers.delete("content-encoding");
    headers.delete("content-length");
  }
  for (const name of [...listed("connection"), ...HOP_BY_HOP]) headers.delete(name);
}
