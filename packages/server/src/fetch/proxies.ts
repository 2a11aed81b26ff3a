// Implements `trustProxy`: takes the client's address, scheme and host from the fields that proxies
// add. Each proxy appends on the right, so anything to the left of the first trusted proxy's entry
// is only what the client claims.

import { isIP } from "node:net";
import type { SocketAddress } from "../api/server.js";
import type { ProxySettings } from "../settings/production.js";
import { listItems } from "../web/header-syntax.js";
import type { FieldSource } from "../web/source.js";
import type { RequestContext } from "./context.js";
import { forwardedHops, type Hop } from "./forwarded.js";

const HOST = /^(\[[\da-f:.]+\]|[\w.~-]+)(:\d*)?$/i;
/**
 * Matches a host with the further characters that RFC 3986 allows. A proxy may pass such a host on,
 * but no real site has one.
 */
const ODD_HOST = /^[\w.~-]*[!$&'()*+,;=][\w.~!$&'()*+,;=-]*(:\d*)?$/;

type Fields = Pick<FieldSource, "get">;

/**
 * Finds the client behind the trusted proxies, and the scheme and host that it asked for. Returns
 * undefined if a trusted proxy's element is malformed.
 */
export function clientBehindProxies(
  settings: ProxySettings,
  peer: SocketAddress | null,
  fields: Fields,
): { client: SocketAddress | null; origin?: Hop } | undefined {
  const isListed = (it: SocketAddress | null): boolean =>
    it !== null && settings.addresses.check(it.address, it.family === "IPv6" ? "ipv6" : "ipv4");
  if (!(peer === null ? settings.trustsUnix : isListed(peer))) return { client: peer };

  let client = peer;
  let origin: Hop = {};
  for (const hop of (settings.header === "forwarded" ? forwarded : xForwarded)(fields)) {
    if (hop === undefined) return undefined;
    origin = { proto: hop.proto ?? origin.proto, host: hop.host ?? origin.host };
    if (hop.for === undefined) break;
    client = addressOf(hop.for);
    if (!isListed(client)) break;
  }
  return { client, origin };
}

/**
 * Sets the request's client and URL from what trusted proxies say. Returns false if a proxy's
 * element is malformed, or has an invalid scheme or host.
 */
export function believeProxies(settings: ProxySettings, context: RequestContext): boolean {
  const found = clientBehindProxies(settings, context.peer, context.fields);
  if (found?.origin === undefined) return found !== undefined;
  const { client, origin } = found;
  context.client = client;
  if (ODD_HOST.test(origin.host ?? "")) origin.host = undefined;
  const [, scheme, host, rest] = /^(\w+):\/\/([^/]*)(.*)/s.exec(context.url) as string[];
  // Some proxies name a WebSocket's own scheme.
  const proto = (origin.proto ?? scheme).toLowerCase().replace(/^ws/, "http");
  const start = `${proto}://${origin.host ?? host}`;
  if (!/^https?$/.test(proto) || !HOST.test(origin.host ?? "a") || !URL.canParse(start))
    return false;
  context.url = new URL(start).origin + rest;
  return true;
}

function forwarded(fields: Fields): Iterable<Hop | undefined> {
  const value = fields.get("forwarded");
  return value ? forwardedHops(value) : [];
}

/**
 * Yields the hops of the X-Forwarded-* fields, nearest first. Proxies replace the scheme and host
 * or pass them on, so only the last value of each can be attributed to a proxy.
 */
function* xForwarded(fields: Fields): Iterable<Hop> {
  const [addresses, [proto], [host]] = ["for", "proto", "host"].map((name) =>
    nearestFirst(fields.get(`x-forwarded-${name}`)),
  );
  if (addresses.length === 0) yield { proto, host };
  for (const address of addresses) yield { for: address, proto, host };
}

function nearestFirst(list: string | null): string[] {
  return list ? listItems(list).reverse() : [];
}

/**
 * Parses an address as a proxy writes it. Returns null for `unknown`, or anything else that is not
 * an IP address. The port is 0 unless it is given.
 */
export function addressOf(node: string): SocketAddress | null {
  const withPort = /^\[([^\]]*)\](?::([\w.-]+))?$/.exec(node) ?? /^([^:]*):([\w.-]+)$/.exec(node);
  const [, address = node, port] = withPort ?? [];
  if (!isIP(address)) return null;
  return {
    address,
    port: /^\d{1,5}$/.test(port) ? Number(port) : 0,
    family: isIP(address) === 6 ? "IPv6" : "IPv4",
  };
}
