// Throw-away certificates for loopback, made by the openssl command.

import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";

let folder;
let count = 0;

/** Self-signed, unless an `issuer` is given. It can sign others in turn, unless it `isLeaf`. */
export function makeCertificate({ name = "test", type = "ec", options, issuer, isLeaf } = {}) {
  if (folder === undefined) {
    folder = mkdtempSync(`${tmpdir()}/handoff-certificates-`);
    process.on("exit", () => rmSync(folder, { recursive: true }));
  }
  const [certFile, keyFile] = ["cert", "key"].map((part) => `${folder}/${count++}-${part}.pem`);
  const { privateKey } = generateKeyPairSync(type, options ?? { namedCurve: "P-256" });
  const key = privateKey.export({ type: "pkcs8", format: "pem" });
  writeFileSync(keyFile, key);
  execFileSync("openssl", [
    ...["req", "-x509", "-days", "2", "-key", keyFile, "-out", certFile, "-subj", `/CN=${name}`],
    ...["-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"],
    ...(isLeaf ? ["-addext", "basicConstraints=CA:FALSE"] : []),
    ...(issuer ? ["-CA", issuer.certFile, "-CAkey", issuer.keyFile] : []),
  ]);
  return { cert: readFileSync(certFile, "utf8"), key, certFile, keyFile, privateKey };
}

/** Gives the path of a PKCS#12 file that holds the certificate and its key. */
export function makePfx({ certFile, keyFile }, passphrase, ...flags) {
  const path = `${certFile}.${count++}.pfx`;
  const files = ["-in", certFile, "-inkey", keyFile, "-out", path];
  const args = ["pkcs12", "-export", ...files, "-passout", `pass:${passphrase}`, ...flags];
  execFileSync("openssl", args, { stdio: "pipe" });
  return path;
}

let shared;

export function testCertificate() {
  // rustls refuses an authority's certificate as a server's own.
  shared ??= makeCertificate({ isLeaf: true });
  return shared;
}
