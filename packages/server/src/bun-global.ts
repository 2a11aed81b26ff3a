// Makes the `Bun` global: the part of it that a server needs, and errors for the rest.

import type { ServeOptions, Server } from "./api/server.js";
import { HandoffError } from "./errors.js";
import { file } from "./file.js";
import { Cookie, CookieMap } from "./web/cookies.js";
import { installFastGlobals } from "./web/globals.js";

/**
 * The members that must read as undefined. Libraries test them to tell what they may use, and
 * `await` looks for `then`. Elysia calls `semver.satisfies` as it loads, if that exists.
 */
const ABSENT = ["version", "revision", "semver", "then", "toJSON"];

export function installBunGlobal(serve: (options: ServeOptions<unknown>) => Server<unknown>): void {
  if (process.versions.bun !== undefined) return;
  // Code that detects Bun also relies on Bun's Request, Response and Headers.
  installFastGlobals();
  const own = {
    serve,
    file,
    env: process.env,
    get argv(): string[] {
      return process.argv;
    },
    Cookie,
    CookieMap,
    // `Bun.gc` is only a hint, and Elysia calls it at every start.
    gc(): void {},
  };
  const globals = {
    Bun: withMissing(own, "Bun"),
    CloseEvent: Reflect.get(globalThis, "CloseEvent") ?? CloseEvent,
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

/**
 * Wraps `own` so that a member which it lacks can be read, as a library may do on import, but
 * throws when it is called.
 */
function withMissing<Own extends object>(own: Own, path: string): Own {
  return new Proxy(own, {
    get(target, key): unknown {
      if (key === Symbol.toPrimitive && typeof target === "function") return target;
      if (typeof key === "symbol" || key in target || ABSENT.includes(key))
        return Reflect.get(target, key);
      const name = `${path}.${key}`;
      function missing(): never {
        const message = `${name} is not available: handoff-http/bun has only Bun.serve, file, env, argv and the cookie classes`;
        throw new HandoffError("ERR_HANDOFF_UNSUPPORTED_OPTION", message);
      }
      return withMissing(missing, name);
    },
  });
}

/** A stand-in for the global that Node has from version 23. Hono's WebSocket helper needs it. */
class CloseEvent extends Event {
  readonly code: number;
  readonly reason: string;
  readonly wasClean: boolean;

  constructor(type: string, { code = 0, reason = "", wasClean = false } = {}) {
    super(type);
    this.code = code;
    this.reason = reason;
    this.wasClean = wasClean;
  }
}
