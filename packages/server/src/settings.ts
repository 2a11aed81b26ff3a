// Checks the options of `serve`, and fills in their defaults.

import { inspect } from "node:util";
import { HandoffError, invalidOption } from "./errors.js";
import { DEFAULT_MODE, type Handoff, MODES } from "./modes/index.js";
import { RingCapacity } from "./pipe/layout.js";
import { checkRoutes, type FixedRoutes } from "./routes.js";
import type { ServeOptions } from "./types.js";

const KIB = 1024;
const MIB = 1024 * KIB;
const YEAR = 365 * 24 * 3600;

/** Each number's default, least and greatest value. */
const WHOLE_NUMBERS = {
  ringSize: [256 * KIB, RingCapacity.MIN, RingCapacity.MAX],
  maxRequestBodySize: [128 * MIB, 0, Number.POSITIVE_INFINITY],
  maxHeaderSize: [64 * KIB, KIB, MIB],
  maxConnections: [65_536, 1, 2 ** 24],
  maxRequests: [16_384, 1, 2 ** 24],
} as const;
const SECONDS = { idleTimeout: 75, headerTimeout: 30, stopTimeout: 10 } as const;

/** Options of `Bun.serve` that we lack. Ignoring one would quietly change what the app does. */
const BUN_ONLY = [
  "development",
  "http3",
  "id",
  "ipv6Only",
  "static",
  "tls",
  "unix",
  "websocket",
  "cert",
  "key",
];

export type Settings = Record<keyof typeof WHOLE_NUMBERS | keyof typeof SECONDS, number> &
  Pick<ServeOptions, "fetch" | "error"> & {
    routes: FixedRoutes;
    port: number;
    hostname: string;
    reusePort: boolean;
    handoff: Handoff;
  };

/** `overrides` win. They come apart since an app may be an instance, which cannot be spread. */
export function settle(app: ServeOptions, overrides: ServeOptions): Settings {
  if (Object(app) !== app) throw invalidOption("serve() takes an object with a fetch function");
  const option = (name: string): unknown => Reflect.get(overrides, name) ?? Reflect.get(app, name);
  for (const name of BUN_ONLY) {
    if (!option(name)) continue;
    throw new HandoffError(
      "ERR_HANDOFF_UNSUPPORTED_OPTION",
      `Bun's option "${name}" is not supported`,
    );
  }

  const settings = {
    fetch: typed("fetch", option("fetch"), "function"),
    error: typed("error", option("error"), "function"),
    routes: checkRoutes(option("routes")),
    port: port(option("port") ?? (process.env.PORT || 3000)),
    hostname: typed("hostname", option("hostname"), "string") || "0.0.0.0",
    reusePort: typed("reusePort", option("reusePort"), "boolean") ?? false,
    handoff: mode(option("handoff") ?? DEFAULT_MODE),
  } as Settings;
  for (const [name, [fallback, least, greatest]] of Object.entries(WHOLE_NUMBERS)) {
    Reflect.set(settings, name, wholeNumber(name, option(name) ?? fallback, least, greatest));
  }
  for (const [name, fallback] of Object.entries(SECONDS)) {
    Reflect.set(settings, name, seconds(name, option(name) ?? fallback));
  }

  if (settings.fetch === undefined && settings.routes.length === 0) {
    throw invalidOption("the app has no handler: it needs a fetch function, or routes");
  }
  if (!Number.isInteger(Math.log2(settings.ringSize))) {
    throw mustBe("ringSize", "a power of two", settings.ringSize);
  }
  return settings;
}

function mustBe(name: string, expected: string, value: unknown): Error {
  const shown = inspect(value, {
    depth: 0,
    breakLength: Number.POSITIVE_INFINITY,
    maxStringLength: 80,
  });
  return invalidOption(`${name} must be ${expected}, not ${shown}`);
}

function typed(name: string, value: unknown, type: "function" | "string" | "boolean"): unknown {
  if (value === undefined || value === null) return undefined;
  const actual: string = typeof value;
  if (actual !== type) throw mustBe(name, `a ${type}`, value);
  return value;
}

function wholeNumber(name: string, value: unknown, least: number, greatest: number): number {
  if (
    typeof value === "number" &&
    Math.floor(value) === value &&
    value >= least &&
    value <= greatest
  ) {
    return value;
  }
  const range = Number.isFinite(greatest) ? `from ${least} to ${greatest}` : `of at least ${least}`;
  throw mustBe(name, `a whole number ${range}`, value);
}

function seconds(name: string, value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= YEAR) return value;
  throw mustBe(name, `a number of seconds from 0 (no limit) to ${YEAR}`, value);
}

function port(value: unknown): number {
  const isDigits = typeof value === "string" && /^\s*\d+\s*$/.test(value);
  return wholeNumber("port", isDigits ? Number(value) : value, 0, 65_535);
}

function mode(value: unknown): Handoff {
  if (typeof value === "string" && Object.hasOwn(MODES, value)) return value as Handoff;
  throw mustBe("handoff", `one of ${Object.keys(MODES).join(", ")}`, value);
}
