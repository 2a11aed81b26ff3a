// Completes the server's own chain from the authorities that it knows, as node:tls does.

import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { readCertificates } from "./pem.js";

/**
 * Returns the chain to send. A certificate that comes alone is followed by its issuers. They are
 * taken from `ca`, which is DER, or if that is empty from the file that NODE_EXTRA_CA_CERTS names.
 */
export function completeChain(given: X509Certificate[], ca: Buffer[]): X509Certificate[] {
  if (given.length !== 1 || hasSigned(given[0], given[0])) return given;
  const known = (ca.length > 0 ? ca : extraAuthorities()).map((der) => new X509Certificate(der));
  const chain = [...given];
  for (let last = given[0]; !hasSigned(last, last); chain.push(last)) {
    const issuers = known.filter((each) => !chain.includes(each) && hasSigned(each, last));
    if (issuers.length === 0) break;
    last = issuers.find(isInDate) ?? issuers[0];
  }
  return chain;
}

function hasSigned(issuer: X509Certificate, subject: X509Certificate): boolean {
  return subject.checkIssued(issuer) && subject.verify(issuer.publicKey);
}

function isInDate({ validFrom, validTo }: X509Certificate): boolean {
  return Date.parse(validFrom) <= Date.now() && Date.now() <= Date.parse(validTo);
}

function extraAuthorities(): Buffer[] {
  const path = process.env.NODE_EXTRA_CA_CERTS;
  try {
    return path ? readCertificates("NODE_EXTRA_CA_CERTS", readFileSync(path)) : [];
  } catch {
    // Node itself warns of a file that it cannot use, and goes on without it.
    return [];
  }
}
