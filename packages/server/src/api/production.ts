// The public types of TLS, compression, proxies and metrics.

import type { X509Certificate } from "node:crypto";
import type { LazyFile } from "./routes.js";

/** The contents of a PEM file, or the file itself. */
type Pem = string | Uint8Array | ArrayBuffer | LazyFile;

/** A certificate with its key, and the rules for clients. Give `cert` and `key`, or else `pfx`. */
export interface TlsOptions {
  /** The server's certificate, then any intermediate ones. Of an array, the last counts. */
  cert?: Pem | Pem[];
  /** PKCS#8, PKCS#1 or SEC1. */
  key?: Pem | Pem[];
  /** A PKCS#12 file, which holds the certificates and the key. */
  pfx?: Uint8Array | ArrayBuffer | LazyFile;
  /** For a `key` or `pfx` that is encrypted. */
  passphrase?: string;
  /** The host that it is for, among several. It may start with `*.`. */
  serverName?: string;
  /** Asks each client for a certificate. Default: false. */
  requestCert?: boolean;
  /** With `requestCert`: refuses a client that has no good certificate. Default: true. */
  rejectUnauthorized?: boolean;
  /** The authorities of clients' certificates. They also complete a `cert` that comes alone. */
  ca?: Pem | Pem[];
  /** With `requestCert`: revocation lists, from every authority in a client's chain. */
  crl?: Pem | Pem[];
  /** With `requestCert`: trusts a certificate in `ca` without its root. Default: false. */
  allowPartialTrustChain?: boolean;
}

export interface PeerCertificate {
  certificate: X509Certificate;
  /** It leads to `ca`, and is in date and not revoked. */
  authorized: boolean;
  /** If not, OpenSSL's name for why, such as `CERT_HAS_EXPIRED`. */
  authorizationError: string | undefined;
}

export type Coding = "zstd" | "br" | "gzip";

export interface CompressionOptions {
  /** In the order to use where the client has no favourite. Default: zstd, br, gzip. */
  encodings?: Coding[];
  /** Default: zstd 3, br 4 and gzip 6. */
  levels?: Partial<Record<Coding, number>>;
  /** In bytes; a shorter body is left as it is. Default: 1,024. */
  threshold?: number;
}

export interface TrustProxyOptions {
  /** The family that your proxies write. The other is never read. */
  header: "forwarded" | "x-forwarded";
  /** Addresses, subnets such as `10.0.0.0/8`, `loopback`, and `unix` for a Unix socket's peer. */
  proxies: string[];
}

export interface MetricsOptions {
  /** Default: 9464. */
  port?: number | string;
  /** Default: `127.0.0.1`. */
  hostname?: string;
}
