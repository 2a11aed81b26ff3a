// Checks the `tls` option, and reads its certificates and keys into the form that the core takes.

import { createPrivateKey, type KeyObject, X509Certificate } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { loadAddon } from "../addon.js";
import { invalidOption, tlsError } from "../errors.js";
import { completeChain } from "./chain.js";
import { typed, unsupported } from "./checks.js";
import { bytesOf, readCertificates, readKey, readRevocations } from "./pem.js";
import { checkStrength, readTlsDefaults, type TlsDefaults } from "./tls-defaults.js";

const IDENTITY_OPTIONS = ["cert", "key", "pfx", "passphrase", "serverName"];
const CLIENT_OPTIONS = ["requestCert", "rejectUnauthorized", "ca", "crl", "allowPartialTrustChain"];
/** Bun's `lowMemoryMode` is accepted and ignored, since it asks for what the core does anyway. */
const OPTIONS = [...IDENTITY_OPTIONS, ...CLIENT_OPTIONS, "lowMemoryMode"];

type Entry = Record<string, unknown>;

/** A certificate chain and its unencrypted key, both as PEM, and the host that they are for. */
export interface Identity {
  cert: string;
  key: string;
  serverName: string | undefined;
}

/** How clients' certificates are verified. The authorities and revocation lists are DER. */
interface ClientRules {
  ca: Buffer[];
  crl: Buffer[];
  rejectUnauthorized: boolean;
  allowPartialTrustChain: boolean;
}

/** A private key as PEM, and its certificates as DER. */
interface Credentials {
  chain: Buffer[];
  key: string;
}

/** The checked `tls` option, together with the TLS settings of the process. */
export interface TlsSettings extends TlsDefaults {
  /**
   * The server's certificates. The first also serves clients that ask for an unknown name, or none.
   */
  identities: Identity[];
  clients: ClientRules | undefined;
  /** Every entry's `ca`, to complete the chain of a renewal that comes without one. */
  issuers: Buffer[];
}

/**
 * Checks the `tls` option. Unless `value` sets `requestCert`, the rules for clients in `earlier`
 * still hold, so that a renewal cannot turn verification off by accident. The process's own TLS
 * settings are read afresh, and this throws if the core cannot keep to them.
 */
export function settleTls(value: unknown, earlier?: TlsSettings): TlsSettings {
  const entries = entriesOf(value);
  const defaults = readTlsDefaults();
  const authorities = entries.map(({ ca }) =>
    readAll(ca, (each) => readCertificates("tls.ca", each)),
  );
  const isSilent = entries.every((entry) => entry.requestCert === undefined);
  const renewed = isSilent ? earlier?.clients : undefined;
  const [clients, ...others] = entries.map((entry, index) =>
    clientRulesOf(entry, authorities[index], renewed),
  );
  // A client could shake hands for the lenient host, and then ask for the strict one.
  if (others.some((rules) => !isDeepStrictEqual(rules, clients)))
    throw invalidOption(`every entry of tls must have the same ${CLIENT_OPTIONS.join(", ")}`);
  const issuers = authorities.map((ca) => ca ?? earlier?.issuers ?? []);
  const identities = entries.map((entry, index) => identityOf(entry, issuers[index]));
  return { ...defaults, identities, clients, issuers: [...new Set(issuers.flat())] };
}

function entriesOf(value: unknown): Entry[] {
  const entries = [value].flat().map((entry) => typed("tls", entry, "object") ?? {});
  if (entries.length === 0) throw invalidOption("tls is an empty array; it needs a cert and a key");
  for (const [index, entry] of entries.entries()) {
    const other = Object.keys(entry).find((name) => entry[name] && !OPTIONS.includes(name));
    if (other !== undefined) throw unsupported(`tls.${other}`);
    if (index > 0 && !entry.serverName)
      throw invalidOption(`tls[${index}] needs a serverName, as all but the first do`);
  }
  return entries;
}

/** Reads an option that is one file or an array of them. Returns undefined if it is not given. */
export function readAll(value: unknown, read: (each: unknown) => Buffer[]): Buffer[] | undefined {
  return value ? [value].flat().flatMap(read) : undefined;
}

export function identityOf(entry: Entry, issuers: Buffer[]): Identity {
  if (entry.passphrase && typeof entry.passphrase !== "string")
    throw invalidOption("tls.passphrase must be a string");
  const passphrase = (entry.passphrase || "") as string;
  const { chain, key } = entry.pfx ? readPfx(entry, passphrase) : readPemPair(entry, passphrase);
  const given = chain.map((der) => new X509Certificate(der));
  const cert = completeChain(given, issuers).join("");
  checkStrength(cert);
  return { cert, key, serverName: typed("tls.serverName", entry.serverName, "string") };
}

function readPemPair(entry: Entry, passphrase: string): Credentials {
  const [cert, key] = [entry.cert, entry.key].map((it) => [it].flat().at(-1));
  return {
    chain: readCertificates("tls.cert", cert),
    key: readKey(key, (pem) => decrypt(pem, passphrase)),
  };
}

function readPfx(entry: Entry, passphrase: string): Credentials {
  if (entry.cert || entry.key) throw invalidOption("tls takes either pfx, or cert and key");
  const bytes = bytesOf("tls.pfx", entry.pfx);
  if (bytes === undefined)
    throw invalidOption("tls.pfx must be the contents of a PKCS#12 file, as bytes or a file()");
  try {
    const { chain, key } = loadAddon().openPfx(bytes, passphrase);
    return { chain, key: pemOf(createPrivateKey({ key, format: "der", type: "pkcs8" })) };
  } catch (cause) {
    throw tlsError(cause as Error);
  }
}

function decrypt(key: string, passphrase: string): string {
  if (!passphrase) {
    const message =
      "the key is encrypted; give its passphrase, as tls.passphrase or TLS_PASSPHRASE";
    throw tlsError({ message });
  }
  try {
    return pemOf(createPrivateKey({ key, passphrase }));
  } catch {
    throw tlsError({ message: "the passphrase does not open the key, or the key is damaged" });
  }
}

function pemOf(key: KeyObject): string {
  return `${key.export({ type: "pkcs8", format: "pem" })}`;
}

function clientRulesOf(
  entry: Entry,
  ca: Buffer[] | undefined,
  renewed: ClientRules | undefined,
): ClientRules | undefined {
  const flag = (name: string): boolean | undefined => typed(`tls.${name}`, entry[name], "boolean");
  if (!(flag("requestCert") ?? renewed)) return undefined;
  const rules = {
    ca: ca ?? renewed?.ca ?? [],
    crl: readAll(entry.crl, readRevocations) ?? renewed?.crl ?? [],
    rejectUnauthorized: flag("rejectUnauthorized") ?? renewed?.rejectUnauthorized ?? true,
    allowPartialTrustChain:
      flag("allowPartialTrustChain") ?? renewed?.allowPartialTrustChain ?? false,
  };
  if (rules.ca.length === 0 && (rules.rejectUnauthorized || entry.ca))
    throw tlsError({
      message: "requestCert needs ca: the PEM certificates of clients' authorities",
    });
  return rules;
}
