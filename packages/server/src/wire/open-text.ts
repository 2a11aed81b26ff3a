// Reads the text of an `Open` message, which carries a client's certificate.
// crates/core/src/server/connection/open.rs writes it.

import { X509Certificate } from "node:crypto";
import type { PeerCertificate } from "../api/production.js";

export function readOpenText(text: string): PeerCertificate | undefined {
  const [problem, hex] = text.split("\n");
  try {
    // The certificate is passed as PEM. Node looks for PEM first, and in DER it would find any PEM
    // that a client had put in an extension.
    const base64 = Buffer.from(hex, "hex")
      .toString("base64")
      .replace(/.{1,64}/g, "$&\n");
    const certificate = new X509Certificate(
      `-----BEGIN CERTIFICATE-----\n${base64}-----END CERTIFICATE-----\n`,
    );
    return Object.freeze({
      certificate,
      authorized: !problem,
      authorizationError: problem || undefined,
    });
  } catch {
    // A client that is let in unverified can send a certificate that OpenSSL cannot parse.
    return undefined;
  }
}
