// What the lab prints once it listens.

import { createHash, X509Certificate } from "node:crypto";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { type Certificate, outsideAddresses } from "./certificate.js";
import { isLoopback } from "./other-sites.js";
import type { Listener } from "./status-routes.js";

export function describeLab(
  listeners: Listener[],
  host: string,
  folder: string,
  own: Certificate | undefined,
  hasHttp3: boolean,
): string {
  const { port, url } = listeners[listeners.length - 1].server;
  const outside = outsideAddresses(host).map(
    (address) =>
      `From another device: https://${isIPv6(address) ? `[${address}]` : address}:${port}/`,
  );
  return [
    ...listeners.map(
      ({ label, server }) =>
        `Listening on ${server.url} (handoff: ${server.handoff}), ${label}, I/O by ${server.stats().io}`,
    ),
    ...outside,
    `Results that are sent to /lab/results/ go to ${join(folder, "results")}`,
    ...(isLoopback(host) ? ["To use it from a phone on your network, add --host 0.0.0.0"] : []),
    ...(own === undefined ? [] : ["", ...howToTrust(own)]),
    ...(own !== undefined && hasHttp3 ? howToReachHttp3(own, url) : []),
    "",
  ].join("\n");
}

function howToTrust({ cert, path, isNew }: Certificate): string[] {
  return [
    `The lab ${isNew ? "has made a new" : "uses its own"} certificate: ${path}`,
    "To trust it, accept the browser's warning once on each https address, or give that file to",
    "curl as --cacert, or to Node as NODE_EXTRA_CA_CERTS. Its SHA-256 fingerprint is",
    new X509Certificate(cert).fingerprint256,
  ];
}

function howToReachHttp3({ cert }: Certificate, url: URL): string[] {
  return [
    "Chromium uses HTTP/3 with it only if started with",
    chromiumQuicFlags(cert, [url.origin]).join(" "),
  ];
}

export function chromiumQuicFlags(cert: string, origins: string[]): string[] {
  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return [
    `--origin-to-force-quic-on=${origins.map((origin) => new URL(origin).host).join(",")}`,
    `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
  ];
}
