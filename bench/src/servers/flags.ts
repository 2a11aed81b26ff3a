// The command line of every peer server: [APP] [--http2] [--websocket] [--tls-cert F --tls-key F]

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    http2: { type: "boolean", default: false },
    websocket: { type: "boolean", default: false },
    "with-twin": { type: "boolean", default: false },
    "twin-on": { type: "string" },
    "tls-cert": { type: "string" },
    "tls-key": { type: "string" },
  },
});
const { "tls-cert": certPath, "tls-key": keyPath } = values;

/** The text of a certificate and of its private key, in PEM. */
export interface Tls {
  cert: string;
  key: string;
}

export const appPath: string = positionals[0];
export const wantsHttp2: boolean = values.http2;
export const wantsWebSocket: boolean = values.websocket;
/** Whether Bun runs two processes on one port. The second is given that port as `sharedPort`. */
export const wantsTwin: boolean = values["with-twin"];
export const sharedPort: number = Number(values["twin-on"] ?? 0);
export const tls: Tls | undefined =
  certPath === undefined || keyPath === undefined
    ? undefined
    : { cert: readFileSync(certPath, "utf8"), key: readFileSync(keyPath, "utf8") };

/** Tells the benchmark where to send its load. */
export function announce({ port }: { port: number }): void {
  console.log(`Listening on ${tls === undefined ? "http" : "https"}://127.0.0.1:${port}/ (peer)`);
}
