// Gives a core its certificate and its socket, and says what went wrong as node:net would.

import { rmSync } from "node:fs";
import { isIPv6 } from "node:net";
import { pathToFileURL } from "node:url";
import type { SocketAddress } from "./api/server.js";
import type { Core } from "./core/core.js";
import { listenError, tlsError } from "./errors.js";
import type { Settings } from "./settings/index.js";
import type { TlsSettings } from "./settings/tls.js";

/** The settings that say where a server listens. */
export type Place = Pick<
  Settings,
  "hostname" | "port" | "unix" | "reusePort" | "ipv6Only" | "http3"
>;

/** A socket that has been bound: its address, its URL, and how to clean up after it. */
export interface Listening {
  /** The bound address, or null on a Unix socket. */
  address: SocketAddress | null;
  url: string;
  /** Removes a Unix socket's file. Call it once, when the socket has closed. */
  cleanUp(): void;
}

export function listen(core: Core, place: Place, scheme: string): Listening {
  try {
    if (place.unix !== undefined) return listenOnUnix(core, place.unix);
    return listeningOn(core.native.listenTcp(place), place.hostname, scheme);
  } catch (cause) {
    throw listenError(cause as Error, place);
  }
}

/** Describes a TCP socket that has been bound for `hostname`. */
export function listeningOn(
  { address, port }: Omit<SocketAddress, "family">,
  hostname: string,
  scheme: string,
): Listening {
  const host = ["0.0.0.0", "::"].includes(hostname) ? "localhost" : hostname;
  return {
    address: { address, family: isIPv6(address) ? "IPv6" : "IPv4", port },
    url: `${scheme}://${isIPv6(host) ? `[${host}]` : host}:${port}/`,
    cleanUp(): void {},
  };
}

function listenOnUnix(core: Core, path: string): Listening {
  core.native.listenUnix(path);
  if (path.startsWith("\0"))
    return { address: null, url: `abstract://${encodeURIComponent(path.slice(1))}/`, cleanUp() {} };
  const file = pathToFileURL(path);
  return {
    address: null,
    url: `unix://${file.pathname}`,
    cleanUp: () => rmSync(file, { force: true }),
  };
}

export function useCertificate(core: Core, tls: TlsSettings, ticketSecret?: Uint8Array): void {
  try {
    core.native.useCertificate({ ...tls, ticketSecret });
  } catch (cause) {
    throw tlsError(cause as Error);
  }
}
