// The public types of the outbound `fetch` and of `proxy`.

import type { PeerCertificate } from "node:tls";
import type { TlsOptions } from "./production.js";

/** Whom a call trusts, and the certificate that it shows. */
export interface FetchTlsOptions
  extends Pick<TlsOptions, "ca" | "crl" | "cert" | "key" | "pfx" | "passphrase"> {
  /** False takes any certificate for any name. */
  rejectUnauthorized?: boolean;
  /** The name to ask for and to check, in the place of the URL's. */
  serverName?: string;
  /** As in node:tls: it returns an error to refuse the certificate. */
  checkServerIdentity?(hostname: string, certificate: PeerCertificate): Error | undefined;
}

/** How the upstream is reached. Calls share connections only if these are the same. */
export interface ConnectionOptions {
  /** The path of a Unix socket to connect to. The URL still gives the Host. */
  unix?: string;
  tls?: FetchTlsOptions;
  /** The only protocol to offer. With an `http:` URL, `http2` is spoken from the first byte. */
  protocol?: "http1.1" | "http2";
}

export interface FetchInit extends RequestInit, ConnectionOptions {
  /** False gives the body as it came, whatever its Content-Encoding. */
  decompress?: boolean;
}

export interface ProxyOptions extends ConnectionOptions {
  /** The path and query to ask for, in the place of the request's. */
  path?: string;
  /** Fields to set, after the forwarding ones. Null removes one. */
  headers?: Record<string, string | null> | Iterable<[string, string]>;
  /** Sends the request's own Host, in the place of the target's. */
  preserveHost?: boolean;
  /** The seconds to wait for the response's head, before a 504. The default is 60. */
  timeout?: number;
}

/** Why a call went to Node's `fetch`. */
export type FallbackCause =
  | "wrapper"
  | "dispatcher"
  | "patched"
  | "diagnostics"
  | "permission"
  | "argument"
  | "tls"
  | "runtime";

/** The calls of this thread. A redirect that is followed counts as another. */
export interface FetchStats {
  /** Calls that the core had an answer to, on a connection that was made for them. */
  newConnections: number;
  /** The same, on a connection that an earlier call had made. */
  reusedConnections: number;
  fallbacks: Record<FallbackCause, number>;
}
