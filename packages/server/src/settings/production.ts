// Checks the options of compression, trusted proxies and metrics.

import { BlockList, isIP } from "node:net";
import type { Coding } from "../api/production.js";
import {
  KIB,
  mustBe,
  oneOf,
  onlyKeys,
  typed,
  wholeNumberOrDigits,
  wholeNumbers,
  withoutBrackets,
} from "./checks.js";

const LEVELS = { zstd: [3, 1, 19], br: [4, 0, 11], gzip: [6, 1, 9] } as const;
const CODINGS = Object.keys(LEVELS) as Coding[];

/** The checked `compression` option. Its codings are in the server's order of preference. */
export interface CompressionSettings {
  codings: { name: Coding; level: number }[];
  threshold: number;
}

/** The checked `trustProxy` option: the peers that are trusted, and the headers that they write. */
export interface ProxySettings {
  header: "forwarded" | "x-forwarded";
  addresses: BlockList;
  trustsUnix: boolean;
}

/** The checked `metrics` option: the address at which the metrics are served. */
export interface MetricsSettings {
  hostname: string;
  port: number;
}

export function settleCompression(value: unknown): CompressionSettings | undefined {
  const options = switchOrObject("compression", value, ["encodings", "levels", "threshold"]);
  if (options === undefined) return undefined;
  const given = typed("compression.levels", options.levels, "object") ?? {};
  onlyKeys("compression.levels", given, CODINGS);
  const levels = wholeNumbers("compression.levels.", LEVELS, (name) => given[name]);
  const codings = listOf("compression.encodings", options.encodings ?? CODINGS)
    .map((name) => oneOf("each of compression.encodings", name, CODINGS))
    .map((name) => ({ name, level: levels[name] }));
  const threshold = [KIB, 0, Number.POSITIVE_INFINITY] as const;
  return { codings, ...wholeNumbers("compression.", { threshold }, () => options.threshold) };
}

export function settleTrustProxy(value: unknown): ProxySettings | undefined {
  if (!value) return undefined;
  // `true` is refused, since trusting every peer would let any client choose its own address.
  if (typeof value !== "object" || Array.isArray(value))
    throw mustBe("trustProxy", 'like { header: "x-forwarded", proxies: ["10.0.0.0/8"] }', value);
  const options = value as Record<string, unknown>;
  onlyKeys("trustProxy", options, ["header", "proxies"]);
  const family = typed("trustProxy.header", options.header, "string")?.toLowerCase();
  const header = oneOf("trustProxy.header", family, ["forwarded", "x-forwarded"] as const);
  const proxies = listOf("trustProxy.proxies", options.proxies);
  const addresses = new BlockList();
  for (const proxy of proxies.flatMap((it) => (it === "loopback" ? ["127.0.0.0/8", "::1"] : it))) {
    if (proxy === "unix") continue;
    const [, address = "", bits] = /^([^/]*)(?:\/(\d+))?$/.exec(`${proxy}`) ?? [];
    const most = isIP(address) === 4 ? 32 : 128;
    if (!isIP(address) || Number(bits) > most)
      throw mustBe("each of trustProxy.proxies", "an address, a subnet, loopback or unix", proxy);
    addresses.addSubnet(address, Number(bits ?? most), most === 32 ? "ipv4" : "ipv6");
  }
  return { header, addresses, trustsUnix: proxies.includes("unix") };
}

export function settleMetrics(value: unknown): MetricsSettings | undefined {
  const options = switchOrObject("metrics", value, ["port", "hostname"]);
  return (
    options && {
      hostname: withoutBrackets(
        typed("metrics.hostname", options.hostname, "string") || "127.0.0.1",
      ),
      port: wholeNumberOrDigits("metrics.port", options.port ?? 9464, 0, 65_535),
    }
  );
}

function switchOrObject(
  name: string,
  value: unknown,
  keys: string[],
): Record<string, unknown> | undefined {
  if (typeof value === "boolean") return value ? {} : undefined;
  const options = typed(name, value, "object");
  if (options !== undefined) onlyKeys(name, options, keys);
  return options;
}

function listOf(name: string, value: unknown): unknown[] {
  if (Array.isArray(value) && value.length > 0) return value;
  throw mustBe(name, "an array that is not empty", value);
}
