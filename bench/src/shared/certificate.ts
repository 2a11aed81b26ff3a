// Makes the temporary TLS certificate that the benchmarks' servers use.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The paths of two PEM files. The certificate is self-signed, so it is also what clients trust. */
export interface Certificate {
  cert: string;
  key: string;
}

const SUBJECT_ALT_NAME = { dns: 2, ip: 7 } as const;
/** The certificate's lifetime, which outlasts the longest run. */
const LIFETIME_MILLISECONDS = 7 * 24 * 3600 * 1000;

let made: Promise<Certificate> | undefined;

/** Returns an ECDSA P-256 certificate for loopback. It is made once, and deleted at exit. */
export function throwAwayCertificate(): Promise<Certificate> {
  made ??= makeCertificate();
  return made;
}

async function makeCertificate(): Promise<Certificate> {
  // The package is slow to load, and most runs have no TLS.
  const { generate } = await import("selfsigned");
  const pems = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    curve: "P-256",
    algorithm: "sha256",
    notAfterDate: new Date(Date.now() + LIFETIME_MILLISECONDS),
    extensions: [
      // rustls refuses an authority's certificate as a server's own.
      { name: "basicConstraints", cA: false },
      { name: "extKeyUsage", serverAuth: true },
      {
        name: "subjectAltName",
        altNames: [
          { type: SUBJECT_ALT_NAME.dns, value: "localhost" },
          { type: SUBJECT_ALT_NAME.ip, ip: "127.0.0.1" },
        ],
      },
    ],
  });
  const folder = mkdtempSync(join(tmpdir(), "handoff-certificate-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const paths = { cert: join(folder, "cert.pem"), key: join(folder, "key.pem") };
  writeFileSync(paths.cert, pems.cert);
  writeFileSync(paths.key, pems.private, { mode: 0o600 });
  return paths;
}
