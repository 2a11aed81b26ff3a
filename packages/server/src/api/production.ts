// The public types of TLS, compression, proxies and metrics.

import type { X509Certificate } from "node:crypto";
import type { LazyFile } from "./routes.js";

/** The contents of a PEM file, or the file itself. */
type Pem = string | Uint8Array | ArrayBuffer | LazyFile;

export interface TlsOptions {
  /** The server's certificate, then any intermediate ones. Of an array, the last counts. */
  cert: Pem | Pem[];
  /** PKCS#8, PKCS#1 or SEC1. */
  key: Pem | Pem[];
  /** For a key that is encrypted. */
  passphrase?: string;
  /** The host that it is for, among several. It may start with `*.`. */
  serverName?: string;
  /** Asks each client for a certificate. Default: false. */
  requestCert?: boolean;
  /** With `requestCert`: refuses a client that has no good certificate. Default: true. */
  rejectUnauthorized?: boolean;
  /** With `requestCert`: the authorities of clients' certificates, and what they have revoked. */
  ca?: Pem | Pem[];
  crl?: Pem | Pem[];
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
