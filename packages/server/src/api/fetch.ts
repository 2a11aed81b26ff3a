// The public types of the outbound `fetch` and of `proxy`.

import type { PeerCertificate } from "node:tls";
import type { TlsOptions } from "./production.js";

/** The TLS options of an outbound call: whom it trusts, and the certificate that it presents. */
export interface FetchTlsOptions
  extends Pick<TlsOptions, "ca" | "crl" | "cert" | "key" | "pfx" | "passphrase"> {
  /** Set it to false to accept any certificate for any name. */
  rejectUnauthorized?: boolean;
  /** The server name to ask for and to verify, in place of the URL's host. */
  serverName?: string;
  /** Checks the server's certificate as in node:tls, and returns an error to refuse it. */
  checkServerIdentity?(hostname: string, certificate: PeerCertificate): Error | undefined;
}

/** How the upstream is reached. Calls share a connection only if these options are the same. */
export interface ConnectionOptions {
  /** The path of a Unix socket to connect to. The URL still gives the Host. */
  unix?: string;
  tls?: FetchTlsOptions;
  /** The only protocol to offer. With an `http:` URL, `http2` is spoken from the first byte. */
  protocol?: "http1.1" | "http2";
}

/** The options of Handoff's `fetch`: all of the standard ones, and some of Bun's. */
export interface FetchInit extends RequestInit, ConnectionOptions {
  /** Set it to false to get the body undecoded, whatever its Content-Encoding. */
  decompress?: boolean;
}

/** The options of `proxy`: how to reach the upstream, and what to change in the request. */
export interface ProxyOptions extends ConnectionOptions {
  /** The path and query to ask for, in the place of the request's. */
  path?: string;
  /** Fields to set, after the forwarding fields have been added. A null value removes a field. */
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

/** The counts of this thread's outbound calls. Each redirect that is followed counts as a call. */
export interface FetchStats {
  /** The calls that the core made on a new connection, and that were answered. */
  newConnections: number;
  /** The calls that the core made on an earlier call's connection, and that were answered. */
  reusedConnections: number;
  /** The calls that went to Node's `fetch`, by their cause. */
  fallbacks: Record<FallbackCause, number>;
}
