// Builds the command for the floor, which is bare sockets that give one stored answer to every
// request. It serves as a target, and as the upstream that a gateway or proxy calls.

import type { Command } from "../shared/child.js";
import { NATIVE_CLIENT } from "../shared/native-transfer.js";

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
    NATIVE_CLIENT,
    "floor",
    `--response=HTTP/1.1 ${status} OK\r\n${lines.join("")}\r\n${framed}`,
  ];
}
