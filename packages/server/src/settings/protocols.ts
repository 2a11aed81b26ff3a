// The options of TLS, HTTP/2, HTTP/3 and WebSocket.

import type { WebSocketHandler } from "../api/websocket.js";
import { invalidOption } from "../errors.js";
import { KIB, MIB, onlyKeys, seconds, typed, unsupported, wholeNumbers } from "./checks.js";
import { readChain, readKey } from "./pem.js";

const LARGEST_WINDOW = 2 ** 31 - 1;

/** A stream's window is twice what 500 Mbit/s keeps in flight over a 50 ms round trip. */
const STREAMS = {
  streamWindowSize: [6 * MIB, 1, LARGEST_WINDOW],
  connectionWindowSize: [16 * MIB, 65_535, LARGEST_WINDOW],
  maxConcurrentStreams: [200, 1, 65_536],
} as const;
const HTTP2 = { ...STREAMS, maxFrameSize: [16 * KIB, 16 * KIB, 2 ** 24 - 1] } as const;
const HTTP3 = { ...STREAMS, sendWindowSize: [16 * MIB, 16 * KIB, LARGEST_WINDOW] } as const;

const WEBSOCKET = {
  // The longest string that V8 can make is just under 512 MiB.
  maxPayloadLength: [16 * MIB, 1, 500 * MIB],
  backpressureLimit: [16 * MIB, 0, Number.POSITIVE_INFINITY],
} as const;
const WEBSOCKET_EVENTS = ["open", "message", "drain", "close", "ping", "pong", "error"];

export interface TlsSettings {
  cert: string;
  key: string;
}

export type Http2Settings = Record<keyof typeof HTTP2, number>;
export type Http3Settings = Record<keyof typeof HTTP3, number>;

export interface WebSocketSettings extends Record<keyof typeof WEBSOCKET, number> {
  handler: WebSocketHandler<unknown>;
  idleTimeout: number;
  sendPings: boolean;
  closeOnBackpressureLimit: boolean;
  publishToSelf: boolean;
}

export function settleTls(value: unknown): TlsSettings {
  if (Array.isArray(value)) throw unsupported("tls: [...]", "give one cert and one key");
  const { cert, key, ...others } = typed("tls", value, "object") ?? {};
  const other = Object.keys(others).find((name) => others[name]);
  if (other === "passphrase")
    throw unsupported("tls.passphrase", "decrypt the encrypted key first");
  if (other !== undefined) throw unsupported(`tls.${other}`);
  return { cert: readChain(cert), key: readKey(key) };
}

export function settleHttp2(value: unknown): Http2Settings | undefined {
  return settleLimits("http2", HTTP2, value ?? true);
}

export function settleHttp3(value: unknown): Http3Settings | undefined {
  return settleLimits("http3", HTTP3, value ?? false);
}

/** For an option that is false, true, or some of a protocol's limits. */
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
  if (options.perMessageDeflate) throw unsupported("websocket.perMessageDeflate");
  // The `ws` package refuses clients by this, so ignoring it would let them in.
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
    ...wholeNumbers("websocket.", WEBSOCKET, (name) => options[name]),
    idleTimeout: seconds("websocket.idleTimeout", options.idleTimeout ?? 120),
    sendPings: flag("sendPings") ?? true,
    // Or the client would get a gap in its messages, and could not tell.
    closeOnBackpressureLimit: flag("closeOnBackpressureLimit") ?? true,
    publishToSelf: flag("publishToSelf") ?? false,
  };
}
