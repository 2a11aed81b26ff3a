import { readFileSync } from "node:fs";
import type { TlsOptions } from "../api/production.js";
import { invalidOption } from "../errors.js";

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
  // The next error would print it, and it may be the key itself.
  if (path.includes("-----BEGIN")) {
    throw invalidOption(`the TLS ${what} must be given as a file's path, not as its contents`);
  }
  try {
    return readFileSync(path);
  } catch (error) {
    throw invalidOption(`cannot read the TLS ${what}: ${(error as Error).message}`);
  }
}
