// Reads the text of an `Open` message. crates/core/src/connection writes it.

import { X509Certificate } from "node:crypto";
import type { PeerCertificate } from "../api/production.js";

export function readOpenText(text: string): PeerCertificate | undefined {
  const [problem, hex] = text.split("\n");
  try {
    // Node looks for PEM first, and in DER it would find any that a client had put in an extension.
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
    // A client that is let in unchecked can send what OpenSSL does not read.
    return undefined;
  }
}
