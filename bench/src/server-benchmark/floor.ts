// Builds the command for the floor: Handoff's socket engine with no HTTP parser and no JS, which
// sends one stored response for each blank line that it reads. It serves as a target, and as the
// upstream that a gateway or proxy calls.

import type { Command } from "../shared/child.js";
import { HANDOFF_LOAD } from "../shared/handoff-load.js";

/** The response that the floor sends to every request. Its framing and Date are added to it. */
export interface StoredAnswer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export function floorCommand({ status, headers, body }: StoredAnswer): Command {
  const { "transfer-encoding": coding, ...fields } = headers;
  const length = Buffer.byteLength(body);
  const lines = Object.entries({
    ...fields,
    ...(coding ? { "transfer-encoding": coding } : { "content-length": length }),
    date: new Date().toUTCString(),
  }).map(([name, value]) => `${name}: ${value}\r\n`);
  const framed = coding ? `${length.toString(16)}\r\n${body}\r\n0\r\n\r\n` : body;
  return [
    HANDOFF_LOAD,
    "floor",
    `--response=HTTP/1.1 ${status} OK\r\n${lines.join("")}\r\n${framed}`,
  ];
}
