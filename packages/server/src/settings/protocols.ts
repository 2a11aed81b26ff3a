// Checks the options of HTTP/2, HTTP/3 and WebSocket.

import type { WebSocketHandler } from "../api/websocket.js";
import { invalidOption } from "../errors.js";
import { KIB, MIB, mustBe, onlyKeys, seconds, typed, wholeNumbers } from "./checks.js";

const MAX_WINDOW = 2 ** 31 - 1;

/** A stream's window is twice what 500 Mbit/s keeps in flight over a 50 ms round trip. */
const STREAMS = {
  streamWindowSize: [6 * MIB, 1, MAX_WINDOW],
  connectionWindowSize: [16 * MIB, 65_535, MAX_WINDOW],
  maxConcurrentStreams: [200, 1, 65_536],
} as const;
const HTTP2 = { ...STREAMS, maxFrameSize: [16 * KIB, 16 * KIB, 2 ** 24 - 1] } as const;
const HTTP3 = { ...STREAMS, sendWindowSize: [16 * MIB, 16 * KIB, MAX_WINDOW] } as const;

const WEBSOCKET = {
  // The longest string that V8 can make is just under 512 MiB.
  maxPayloadLength: [16 * MIB, 1, 500 * MIB],
  backpressureLimit: [16 * MIB, 0, Number.POSITIVE_INFINITY],
} as const;
const WEBSOCKET_EVENTS = ["open", "message", "drain", "close", "ping", "pong", "error"];

/** The limits of HTTP/2, checked and with their defaults filled in. */
export type Http2Settings = Record<keyof typeof HTTP2, number>;
/** The limits of HTTP/3, checked and with their defaults filled in. */
export type Http3Settings = Record<keyof typeof HTTP3, number>;

/** The checked `websocket` option. `reload` replaces `handler` in place, and the rest is fixed. */
export interface WebSocketSettings extends Record<keyof typeof WEBSOCKET, number> {
  handler: WebSocketHandler<unknown>;
  idleTimeout: number;
  sendPings: boolean;
  /** Whether to agree to permessage-deflate. */
  deflates: boolean;
  /** Whether outgoing messages may be compressed. */
  compresses: boolean;
  closeOnBackpressureLimit: boolean;
  publishToSelf: boolean;
}

export function settleHttp2(value: unknown): Http2Settings | undefined {
  return settleLimits("http2", HTTP2, value ?? true);
}

export function settleHttp3(value: unknown): Http3Settings | undefined {
  return settleLimits("http3", HTTP3, value ?? false);
}

/** Checks an option that is false, true, or an object with some of a protocol's limits. */
function settleLimits<Name extends string>(
  protocol: string,
  limits: Record<Name, readonly [usual: number, least: number, most: number]>,
  value: unknown,
): Record<Name, number> | undefined {
  if (value === false) return undefined;
  const options = (value === true ? undefined : typed(protocol, value, "object")) ?? {};
  onlyKeys(protocol, options, Object.keys(limits));
  return wholeNumbers(`${protocol}.`, limits, (name) => options[name]);
}

export function settleWebSocket(value: unknown): WebSocketSettings | undefined {
  const options = typed("websocket", value, "object");
  if (options === undefined) return undefined;
  // The `ws` package refuses clients by `verifyClient`, so ignoring it would let them in.
  if (options.verifyClient) {
    throw invalidOption(
      "websocket has no verifyClient; check the request in fetch, before upgrade",
    );
  }
  for (const name of WEBSOCKET_EVENTS) typed(`websocket.${name}`, options[name], "function");
  const flag = (name: string): boolean | undefined =>
    typed(`websocket.${name}`, options[name], "boolean");
  return {
    handler: options,
    ...settleDeflate(options.perMessageDeflate),
    ...wholeNumbers("websocket.", WEBSOCKET, (name) => options[name]),
    idleTimeout: seconds("websocket.idleTimeout", options.idleTimeout ?? 120),
    sendPings: flag("sendPings") ?? true,
    // If the connection stayed open, the client would miss messages and could not tell.
    closeOnBackpressureLimit: flag("closeOnBackpressureLimit") ?? true,
    publishToSelf: flag("publishToSelf") ?? false,
  };
}

/**
 * Replaces the WebSocket handlers, for `reload`. The core has its own copy of the limits, so a
 * limit that differs is an error, and is not ignored.
 */
export function replaceWebSocketHandlers(own: WebSocketSettings | undefined, value: unknown): void {
  if (own === undefined)
    throw invalidOption("reload() can change websocket only if the server began with it");
  const { handler, ...limits } = settleWebSocket(value) ?? own;
  for (const [key, limit] of Object.entries(limits)) {
    const name = key === "deflates" || key === "compresses" ? "perMessageDeflate" : key;
    if (Reflect.get(handler, name) !== undefined && limit !== Reflect.get(own, key))
      throw invalidOption(`reload() can change websocket's handlers, but not its ${name}`);
  }
  own.handler = handler;
}

/** Checks `perMessageDeflate`. Each of Bun's compressor sizes is treated as "shared". */
function settleDeflate(value: unknown): Pick<WebSocketSettings, "deflates" | "compresses"> {
  const name = "websocket.perMessageDeflate";
  if (typeof value === "boolean") return { deflates: value, compresses: value };
  const options = typed(name, value, "object") ?? {};
  onlyKeys(name, options, ["compress", "decompress"]);
  const [compresses, inflates] = ["compress", "decompress"].map((key) => {
    const choice = `${options[key] ?? false}`;
    if (/^(true|shared|dedicated|\d+KB)$/.test(choice)) return true;
    if (/^(false|disable)$/.test(choice)) return false;
    throw mustBe(
      `${name}.${key}`,
      'a boolean, "shared", "dedicated", "disable" or a size',
      options[key],
    );
  });
  return { deflates: compresses || inflates, compresses };
}
