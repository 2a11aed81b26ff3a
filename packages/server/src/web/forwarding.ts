// Converts the arguments that Bun's `fetch` and `Request` take to those that Node's take, so that
// an incoming request can be passed on.

import { iterableOf } from "./extract.js";
import { NativeHeaders } from "./native.js";
import { streamOfIterable, viewOf } from "./streams.js";

const REFUSED = new Set(["transfer-encoding", "keep-alive", "upgrade", "http2-settings", "expect"]);

const INIT_MEMBERS = [
  ...["method", "headers", "body", "signal", "redirect", "cache", "credentials", "mode"],
  ...["referrer", "referrerPolicy", "integrity", "keepalive", "duplex", "priority", "dispatcher"],
];

/**
 * Whether a field is about one connection, and so not for Node's `fetch` to send on another. The
 * fields that Connection names stay, or a client could strip one that the app has added.
 */
export function refusedByFetch(lowerName: string, value: string): boolean {
  return lowerName === "connection" ? !/^(close|keep-alive)$/i.test(value) : REFUSED.has(lowerName);
}

/**
 * Returns a copy of `init` with `changes`. `init` may be a Request, whose members a spread would
 * miss.
 */
export function changed(init: RequestInit | undefined, changes: RequestInit): RequestInit {
  const members = INIT_MEMBERS.map((name) => [name, Reflect.get(init ?? {}, name)]);
  const given = members.filter(([, value]) => value !== undefined);
  return { ...init, ...Object.fromEntries(given), ...changes };
}

/**
 * Converts the bodies that Bun takes and Node does not: a stream without `duplex`, an async
 * generator function, and shared memory.
 */
export function withNodeBody(init: RequestInit | undefined): RequestInit | undefined {
  const body: unknown = init?.body;
  if (body instanceof ReadableStream) {
    return init?.duplex === undefined ? changed(init, { duplex: "half" }) : init;
  }
  const iterable = iterableOf(body);
  if (iterable) return changed(init, { body: streamOfIterable(iterable), duplex: "half" });
  const bytes = viewOf(body);
  return bytes?.buffer instanceof SharedArrayBuffer ? changed(init, { body: bytes.slice() }) : init;
}

/**
 * Leaves out the fields that Node refuses. Node measures any body that is not a stream, so it then
 * also leaves out Content-Length, which may have been copied from another body.
 */
export function withNodeHeaders(
  init: RequestInit | undefined,
  inherited: NativeHeaders | undefined,
  bodyIsStream: boolean,
): RequestInit | undefined {
  const given = init?.headers ?? inherited;
  if (given === undefined) return init;
  const headers = new NativeHeaders(given);
  const dropped = [...headers].filter(
    ([name, value]) => refusedByFetch(name, value) || (name === "content-length" && !bodyIsStream),
  );
  for (const [name] of dropped) headers.delete(name);
  const usedUp = typeof Reflect.get(given, "next") === "function";
  return dropped.length > 0 || usedUp ? changed(init, { headers }) : init;
}
