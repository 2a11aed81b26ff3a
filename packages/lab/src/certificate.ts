// The lab's own certificate. It is kept, so that a browser has to be told to trust it only once.

import { createPrivateKey, X509Certificate } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { join } from "node:path";
import { invalidOption, loadAddon, OutputFile } from "#server/internal";

const RENEW_BEFORE_MS = 7 * 24 * 3600 * 1000;

/**
 * The lab's self-signed certificate and key as PEM text, with the path of the certificate's file.
 * `isNew` says whether this start of the lab made it.
 */
export interface Certificate {
  cert: string;
  key: string;
  path: string;
  isNew: boolean;
}

/** Returns the machine's addresses at which others can reach a server that is bound to `host`. */
export function outsideAddresses(host: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ internal, scopeid, family }) =>
        !internal && !scopeid && (family === "IPv4" || host === "::"),
    )
    .map(({ address }) => address);
}

/**
 * Returns the certificate that is kept in `folder`. It makes a new one if the kept one is missing,
 * damaged, about to expire, or for other names.
 */
export function certificateFor(host: string, folder: string): Certificate {
  const outside = outsideAddresses(host);
  const machine = hostname()
    .toLowerCase()
    .replace(/\.local$/, "");
  const ownNames =
    outside.length > 0 && /^[a-z\d-]+$/.test(machine) ? [machine, `${machine}.local`] : [];
  const names = [
    ...new Set(["localhost", "127.0.0.1", "::1", host.replace(/%.*/, ""), ...outside, ...ownNames]),
  ];
  const [path, keyPath] = [join(folder, "lab-cert.pem"), join(folder, "lab-key.pem")];
  const kept = readIfUsable(path, keyPath, names);
  if (kept !== undefined) return { ...kept, path, isNew: false };
  try {
    const made = loadAddon().selfSigned(names);
    mkdirSync(folder, { recursive: true });
    replace(keyPath, made.key, 0o600);
    replace(path, made.cert, 0o644);
    return { ...made, path, isNew: true };
  } catch (error) {
    const advice = "choose a folder with --lab-dir, or give --tls-cert and --tls-key";
    throw invalidOption(
      `cannot make the lab's certificate: ${(error as Error).message}; ${advice}`,
    );
  }
}

function readIfUsable(
  path: string,
  keyPath: string,
  names: string[],
): { cert: string; key: string } | undefined {
  try {
    const [cert, key] = [readFileSync(path, "utf8"), readFileSync(keyPath, "utf8")];
    const parsed = new X509Certificate(cert);
    const isUsable =
      parsed.checkPrivateKey(createPrivateKey(key)) &&
      Date.parse(parsed.validTo) > Date.now() + RENEW_BEFORE_MS &&
      names.every((name) => (isIP(name) ? parsed.checkIP(name) : parsed.checkHost(name)));
    return isUsable ? { cert, key } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Writes a file, and keeps any earlier file of that name beside it: a device may trust the old
 * certificate, or the user may have put it there.
 */
function replace(path: string, text: string, mode: number): void {
  new OutputFile(path, { name: "a file", pattern: /^/, mode }).save(text);
}
