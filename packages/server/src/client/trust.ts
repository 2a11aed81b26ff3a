// Whom a call trusts: the authorities that Node would, judged by the same OpenSSL, and Node's own
// check of the host's name.

import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadAddon } from "../addon.js";
import { readTlsDefaults, type TlsDefaults } from "../settings/tls-defaults.js";
import type { Connection, Credentials } from "./connection-options.js";
import { nodeFlags, nodeTls } from "./obstacles.js";

const PEM_BODY = /(?<=-----BEGIN CERTIFICATE-----)[^-]*(?=-----END)/g;

interface Loaded {
  native: object;
  /** The authorities that `native` was made from. With `defaults`, they show if it is stale. */
  authorities: readonly unknown[];
  defaults: TlsDefaults;
}

const loaded = new WeakMap<Credentials, Loaded>();
let fixedAuthorities: readonly string[] | undefined;

/** Returns the core's TLS configuration for these credentials and the current process settings. */
export function clientTlsOf(credentials: Credentials): object {
  const { ca, crl, identity, rejectUnauthorized = true } = credentials;
  const [defaults, authorities] = [readTlsDefaults(), ca ?? processAuthorities()];
  const known = loaded.get(credentials);
  if (known?.defaults === defaults && known.authorities === authorities) return known.native;
  const ders = (): Buffer[] =>
    [...authorities.join("").matchAll(PEM_BODY)].map(([body]) => Buffer.from(body, "base64"));
  const trust = {
    ca: rejectUnauthorized ? (ca ?? ders()) : [],
    crl,
    rejectUnauthorized,
    allowPartialTrustChain: false,
    usesDefaultPaths: ca === undefined && usesOpenSslStore(),
  };
  const native = loadAddon().loadClientTls({ ...defaults, trust, identity });
  loaded.set(credentials, { native, authorities, defaults });
  return native;
}

/** Returns the error with which Node would refuse this certificate for `host`, if any. */
export function checkIdentity(connection: Connection, host: string, der: Uint8Array): unknown {
  if (connection.credentials.rejectUnauthorized === false) return undefined;
  const check = connection.checkServerIdentity ?? nodeTls().checkServerIdentity;
  return check(host, new X509Certificate(der).toLegacyObject());
}

function processAuthorities(): readonly string[] {
  const current = Reflect.get(nodeTls(), "getCACertificates")?.("default");
  if (current !== undefined) return current;
  fixedAuthorities ??= [
    ...(usesOpenSslStore() ? [] : nodeTls().rootCertificates),
    extraAuthorities(),
  ];
  return fixedAuthorities;
}

/**
 * Reads the file that NODE_EXTRA_CA_CERTS names. An unreadable file counts as empty, since Node
 * only warns of it and goes on.
 */
function extraAuthorities(): string {
  try {
    return readFileSync(process.env.NODE_EXTRA_CA_CERTS ?? "", "latin1");
  } catch {
    return "";
  }
}

/**
 * Returns whether to trust OpenSSL's own store. The answer may leave out an authority that Node
 * has, as under some builds. A call then fails in the core, and goes to Node. The answer must never
 * add an authority, as the store would after `tls.setDefaultCACertificates`.
 */
function usesOpenSslStore(): boolean {
  if (Reflect.has(nodeTls(), "setDefaultCACertificates")) return false;
  const choice = [...nodeFlags().matchAll(/--use[-_](openssl|bundled)[-_]ca/g)].at(-1)?.[1];
  return choice === "openssl";
}
