// The protocols that `bench:paths` compares, with the flow-control window of each direction.

import { settleHttp2, settleHttp3 } from "handoff-server/internal";

export const DIRECTIONS = ["download", "upload"] as const;
export const NARROW_WINDOW: number = 64 * 1024;
/** The native client's receive window, which is set in bench/load/src/transfer/connect.rs. */
const CLIENT_WINDOW = 64 * 2 ** 20;

/** An HTTP version, with the app that serves it and the windows that limit its rate. */
export interface Protocol {
  label: string;
  httpVersion: number;
  /** The name of the server's module in bench/src/servers. */
  app: string;
  /** The flow-control windows in bytes. HTTP/1.1 has only TCP's window, which the relay hides. */
  windows: { download?: number; upload?: number };
}

const [http2, http3] = [settleHttp2(true), settleHttp3(true)];

export const PROTOCOLS = {
  http1: { label: "HTTP/1.1", httpVersion: 1, app: "transfer-app", windows: {} },
  http2: {
    label: "HTTP/2",
    httpVersion: 2,
    app: "transfer-app",
    windows: { download: CLIENT_WINDOW, upload: http2?.streamWindowSize },
  },
  http3: {
    label: "HTTP/3",
    httpVersion: 3,
    app: "transfer-app",
    windows: { download: http3?.sendWindowSize, upload: http3?.streamWindowSize },
  },
  "http3-64k": {
    label: "HTTP/3, 64 KiB",
    httpVersion: 3,
    app: "narrow-transfer-app",
    windows: { download: NARROW_WINDOW, upload: NARROW_WINDOW },
  },
} satisfies Record<string, Protocol>;

/** The name of a protocol, as `--protocols` takes it. */
export type ProtocolName = keyof typeof PROTOCOLS;
export const PROTOCOL_NAMES = Object.keys(PROTOCOLS) as ProtocolName[];

export function transportOf(name: ProtocolName): "tcp" | "udp" {
  return PROTOCOLS[name].httpVersion === 3 ? "udp" : "tcp";
}
