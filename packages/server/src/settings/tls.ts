// The `tls` option.

import { createPrivateKey } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { invalidOption, tlsError } from "../errors.js";
import { typed, unsupported } from "./checks.js";
import { readChain, readKey, readRevocations } from "./pem.js";

const CLIENT_OPTIONS = ["requestCert", "rejectUnauthorized", "ca", "crl"];
/** `lowMemoryMode` only asks for what is so anyway. */
const OPTIONS = ["cert", "key", "passphrase", "serverName", "lowMemoryMode", ...CLIENT_OPTIONS];

export interface TlsSettings {
  /** The first also serves clients that ask for another name, or none. */
  identities: { cert: string; key: string; serverName: string | undefined }[];
  clients: { ca: string; crl: string; rejectUnauthorized: boolean } | undefined;
}

/** Unless `value` speaks of clients, `earlier`'s rules for them hold: a renewal must open no door. */
export function settleTls(value: unknown, earlier?: TlsSettings): TlsSettings {
  const entries = [value].flat().map((entry) => typed("tls", entry, "object") ?? {});
  if (entries.length === 0) throw invalidOption("tls is an empty array; it needs a cert and a key");
  for (const [index, entry] of entries.entries()) {
    const other = Object.keys(entry).find((name) => entry[name] && !OPTIONS.includes(name));
    if (other !== undefined) throw unsupported(`tls.${other}`);
    if (index > 0 && !entry.serverName)
      throw invalidOption(`tls[${index}] needs a serverName, as all but the first do`);
  }
  const isSilent = entries.every((entry) => entry.requestCert === undefined);
  const renewed = isSilent ? earlier?.clients : undefined;
  const [clients, ...others] = entries.map((entry) => clientRulesOf(entry, renewed));
  // A client could shake hands for the lenient host, and then ask for the strict one.
  if (others.some((rules) => !isDeepStrictEqual(rules, clients)))
    throw invalidOption(`every entry of tls must have the same ${CLIENT_OPTIONS.join(", ")}`);
  return { identities: entries.map(identityOf), clients };
}

function identityOf(entry: Record<string, unknown>): TlsSettings["identities"][number] {
  const [cert, key] = [entry.cert, entry.key].map((it) => [it].flat().at(-1));
  if (entry.passphrase && typeof entry.passphrase !== "string")
    throw invalidOption("tls.passphrase must be a string");
  return {
    cert: readChain("tls.cert", cert),
    key: readKey(key, (pem) => decrypt(pem, entry.passphrase as string | undefined)),
    serverName: typed("tls.serverName", entry.serverName, "string"),
  };
}

function decrypt(key: string, passphrase: string | undefined): string {
  if (!passphrase) {
    const message =
      "the key is encrypted; give its passphrase, as tls.passphrase or TLS_PASSPHRASE";
    throw tlsError({ message });
  }
  try {
    return `${createPrivateKey({ key, passphrase }).export({ type: "pkcs8", format: "pem" })}`;
  } catch {
    throw tlsError({ message: "the passphrase does not open the key, or the key is damaged" });
  }
}

function clientRulesOf(
  entry: Record<string, unknown>,
  renewed: TlsSettings["clients"],
): TlsSettings["clients"] {
  if (!(typed("tls.requestCert", entry.requestCert, "boolean") ?? renewed)) return undefined;
  const all = (value: unknown, read: (each: unknown) => string): string | undefined =>
    value ? [value].flat().map(read).join("") : undefined;
  const strictness = typed("tls.rejectUnauthorized", entry.rejectUnauthorized, "boolean");
  const rules = {
    ca: all(entry.ca, (each) => readChain("tls.ca", each)) ?? renewed?.ca ?? "",
    crl: all(entry.crl, readRevocations) ?? renewed?.crl ?? "",
    rejectUnauthorized: strictness ?? renewed?.rejectUnauthorized ?? true,
  };
  if (rules.ca === "" && (rules.rejectUnauthorized || entry.ca))
    throw tlsError({
      message: "requestCert needs ca: the PEM certificates of clients' authorities",
    });
  return rules;
}
