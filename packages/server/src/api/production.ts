// The public types of TLS, compression, proxies and metrics.

import type { X509Certificate } from "node:crypto";
import type { LazyFile } from "./routes.js";

/** The contents of a PEM file, or the file itself. */
type Pem = string | Uint8Array | ArrayBuffer | LazyFile;

/** A certificate with its key, and the rules for clients. Give `cert` and `key`, or else `pfx`. */
export interface TlsOptions {
  /** The server's certificate, then any intermediate ones. Of an array, only the last is used. */
  cert?: Pem | Pem[];
  /** The private key, as PKCS#8, PKCS#1 or SEC1. */
  key?: Pem | Pem[];
  /** A PKCS#12 file, which holds the certificates and the key. */
  pfx?: Uint8Array | ArrayBuffer | LazyFile;
  /** The passphrase of an encrypted `key` or `pfx`. */
  passphrase?: string;
  /** The host that this certificate is for, among several. It may start with `*.`. */
  serverName?: string;
  /** Asks each client for a certificate. Default: false. */
  requestCert?: boolean;
  /** With `requestCert`: refuses a client that has no good certificate. Default: true. */
  rejectUnauthorized?: boolean;
  /**
   * The authorities that are trusted for clients' certificates. They also complete the chain of a
   * `cert` that has no intermediates.
   */
  ca?: Pem | Pem[];
  /** With `requestCert`: revocation lists, from every authority in a client's chain. */
  crl?: Pem | Pem[];
  /** With `requestCert`: trusts a certificate in `ca` without its root. Default: false. */
  allowPartialTrustChain?: boolean;
}

/** The certificate that a client presented, and the result of verifying it. */
export interface PeerCertificate {
  certificate: X509Certificate;
  /** Whether the certificate's chain leads to `ca`, and is in date and not revoked. */
  authorized: boolean;
  /** OpenSSL's name for why the certificate is not authorized, such as `CERT_HAS_EXPIRED`. */
  authorizationError: string | undefined;
}

/** A content coding that responses can be compressed with, as Content-Encoding names it. */
export type Coding = "zstd" | "br" | "gzip";

/** How responses are compressed, for a client that accepts a coding. */
export interface CompressionOptions {
  /**
   * The codings to offer, in the order to use if the client has no favourite. Default: zstd, br,
   * gzip.
   */
  encodings?: Coding[];
  /** The level of each coding. Default: zstd 3, br 4 and gzip 6. */
  levels?: Partial<Record<Coding, number>>;
  /** The size in bytes below which a body is not compressed. Default: 1,024. */
  threshold?: number;
}

/**
 * The proxies that may report a client's address, scheme and host, and the headers that they use.
 */
export interface TrustProxyOptions {
  /** The family of headers that your proxies write. The other family is never read. */
  header: "forwarded" | "x-forwarded";
  /** Addresses, subnets such as `10.0.0.0/8`, `loopback`, and `unix` for a Unix socket's peer. */
  proxies: string[];
}

/** Where Prometheus metrics are served, at the path `/metrics`. */
export interface MetricsOptions {
  /** Default: 9464. */
  port?: number | string;
  /** Default: `127.0.0.1`. */
  hostname?: string;
}
