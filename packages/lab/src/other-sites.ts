// Keeps other sites out. Any page can make its visitor's browser open a WebSocket or send a form to
// the lab, and can point a name of its own at 127.0.0.1 to read the answers too.

import { X509Certificate } from "node:crypto";
import { BlockList, isIP, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { withoutBrackets } from "#server/internal";
import { json } from "./json.js";
import type { Handler } from "./router.js";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/**
 * Refuses writes and WebSockets from other origins. A request with no Origin comes from no page,
 * and so passes.
 */
export function refusingOtherOrigins<Server>(handle: Handler<Server>): Handler<Server> {
  return (request, server) => {
    const { headers, method } = request;
    const origin = headers.get("origin");
    if (origin === null) return handle(request, server);
    const onlyReads = (method === "GET" || method === "HEAD") && !headers.has("upgrade");
    // Only hosts are compared, since the scheme may differ behind a proxy that terminates TLS.
    const isOwn = URL.canParse(origin) && new URL(origin).host === new URL(request.url).host;
    if (onlyReads || isOwn) return handle(request, server);
    return json({ error: "The lab takes this only from its own pages, not another Origin" }, 403);
  };
}

export function isLoopback(host: string): boolean {
  const name = canonical(host);
  if (isIP(name)) return LOOPBACK.check(name, isIPv6(name) ? "ipv6" : "ipv4");
  return /(^|\.)localhost\.?$/.test(name);
}

/**
 * Returns the Host values to answer when bound to `host`, or undefined to answer any. `cert` is the
 * user's own certificate, if there is one.
 */
export function allowedHosts(host: string, cert: string | undefined): string[] | undefined {
  const bound = canonical(host);
  const own = ["loopback", "localhost", bound, ...namesIn(cert)];
  if (isLoopback(bound)) return [...new Set(own)];
  if (isIP(bound)) return undefined;
  // A name may stand for loopback or for the network, so it gets what is right for both.
  const addresses = Object.values(networkInterfaces()).flatMap((all) => all ?? []);
  const machine = hostname().toLowerCase();
  return [...new Set([...own, machine, `${machine}.local`, ...addresses.map((it) => it.address)])];
}

/** Writes a host as a browser would send it: in lower case, and 127.1 as 127.0.0.1. */
function canonical(host: string): string {
  const url = `http://${isIPv6(host) ? `[${host.replace(/%.*/, "")}]` : host}`;
  return URL.canParse(url) ? withoutBrackets(new URL(url).hostname) : host.toLowerCase();
}

function namesIn(cert: string | undefined): string[] {
  const names = cert ? new X509Certificate(cert).subjectAltName : undefined;
  return names?.toLowerCase().match(/(?<=(^|, )dns:)[\w.-]+(?=, |$)/g) ?? [];
}
