// Reads the text of an `Open` message. crates/core/src/connection writes it.

import { X509Certificate } from "node:crypto";
import type { PeerCertificate } from "../api/production.js";

export function readOpenText(text: string): PeerCertificate | undefined {
  const [problem, hex] = text.split("\n");
  try {
    const certificate = new X509Certificate(Buffer.from(hex, "hex"));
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
