// Reads the certificate and key files that the command line's flags or variables name.

import { readFileSync } from "node:fs";
import type { TlsOptions } from "../api/production.js";
import { invalidOption } from "../errors.js";

/**
 * The paths of a certificate and its key. They are kept so that SIGHUP can read the files again.
 */
export interface TlsFiles {
  cert: string;
  key: string;
  passphrase: string | undefined;
}

export function readTlsFiles({ cert, key, passphrase }: TlsFiles): TlsOptions {
  return {
    cert: read("certificate", cert),
    key: read("key", key),
    // These files replace the app's own certificate, in whichever form it has one.
    pfx: undefined,
    ...(passphrase && { passphrase }),
  };
}

function read(what: string, path: string): Buffer {
  // The error for an unreadable file would print the path, which here may be the key itself.
  if (path.includes("-----BEGIN")) {
    throw invalidOption(`the TLS ${what} must be given as a file's path, not as its contents`);
  }
  try {
    return readFileSync(path);
  } catch (error) {
    throw invalidOption(`cannot read the TLS ${what}: ${(error as Error).message}`);
  }
}
