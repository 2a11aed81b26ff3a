// The options that say how an upstream is reached: `unix`, `tls` and `protocol`.

import type { PeerCertificate } from "node:tls";
import type { ConnectionOptions } from "../api/fetch.js";
import { invalidOption } from "../errors.js";
import { oneOf, typed, unsupported } from "../settings/checks.js";
import { bytesOf, readCertificates, readRevocations } from "../settings/pem.js";
import { type Identity, identityOf, readAll } from "../settings/tls.js";

const ALPN = { "http1.1": ["http/1.1"], http2: ["h2"] };
/** The protocols that are offered by default, in Node's order. */
const BOTH_PROTOCOLS = ["http/1.1", "h2"];
const CREDENTIALS = ["ca", "crl", "cert", "key", "pfx", "passphrase", "rejectUnauthorized"];
const TLS_OPTIONS = [...CREDENTIALS, "serverName", "servername", "checkServerIdentity"];
const MAX_KEPT = 256;

type Entry = Record<string, unknown>;

/**
 * Whom a call trusts, and the certificate that it shows. The `ca` and `crl` entries are DER. The
 * same options share one object, so it can be the key of a cache.
 */
export interface Credentials {
  /** The authorities to trust. Undefined stands for the process's own. */
  ca: Buffer[] | undefined;
  crl: Buffer[];
  identity: Identity | undefined;
  /** Whether to refuse a bad certificate. Undefined leaves that to NODE_TLS_REJECT_UNAUTHORIZED. */
  rejectUnauthorized: boolean | undefined;
}

/**
 * The checked options by which an upstream is reached. It is not a socket: calls to one origin
 * share sockets only if they have the same `Connection`.
 */
export interface Connection {
  /** The text that follows the origin in the key of the core's connection pool. */
  readonly key: string;
  readonly unix?: string;
  readonly protocols: string[];
  readonly credentials: Credentials;
  readonly serverName?: string;
  readonly checkServerIdentity?: (host: string, cert: PeerCertificate) => Error | undefined;
}

const DEFAULT_CREDENTIALS: Credentials = {
  ca: undefined,
  crl: [],
  identity: undefined,
  rejectUnauthorized: undefined,
};

export const DEFAULT_CONNECTION: Connection = {
  key: "",
  protocols: BOTH_PROTOCOLS,
  credentials: DEFAULT_CREDENTIALS,
};

/** These caches are keyed by content, since apps write their options out anew at each call. */
const connections = new Map<string, Connection>();
const allCredentials = new Map<string, Credentials>();
const ids = new WeakMap<object, number>();
let lastId = 0;

/** Checks the options, and throws if one is wrong. Equal options give the same object. */
export function connectionOf({ unix, tls, protocol }: ConnectionOptions): Connection {
  if (!unix && !tls && !protocol) return DEFAULT_CONNECTION;
  const entry: Entry = typed("tls", tls, "object") ?? {};
  const other = Object.keys(entry).find((name) => entry[name] && !TLS_OPTIONS.includes(name));
  if (other !== undefined) throw unsupported(`tls.${other}`);
  const check = typed("tls.checkServerIdentity", entry.checkServerIdentity, "function");
  const plain = {
    unix: typed("unix", unix || undefined, "string"),
    protocols: protocol ? ALPN[oneOf("protocol", protocol, ["http1.1", "http2"])] : BOTH_PROTOCOLS,
    serverName: typed("tls.serverName", entry.serverName ?? entry.servername, "string"),
  };
  const credentials = credentialsOf(entry);
  const content = JSON.stringify([plain, idOf(credentials), check && idOf(check)]);
  return kept(connections, content, () => ({
    ...plain,
    key: ` ${++lastId}`,
    credentials,
    checkServerIdentity: check as Connection["checkServerIdentity"],
  }));
}

/**
 * Returns whether Node's `fetch` needs a dispatcher with these options, without which it would
 * connect elsewhere or trust other certificates.
 */
export function needsOwnAgent(connection: Connection): boolean {
  const { unix, credentials, serverName, checkServerIdentity, protocols } = connection;
  const isHttp2Only = protocols.length === 1 && protocols[0] === "h2";
  return (
    Boolean(unix || serverName || checkServerIdentity || isHttp2Only) ||
    credentials !== DEFAULT_CREDENTIALS
  );
}

function credentialsOf(entry: Entry): Credentials {
  if (CREDENTIALS.every((name) => entry[name] === undefined)) return DEFAULT_CREDENTIALS;
  const textOf = (name: string, value: unknown): unknown => {
    const bytes = typeof value === "object" ? bytesOf(`tls.${name}`, value) : undefined;
    return bytes === undefined ? value : Buffer.from(bytes).toString("latin1");
  };
  const content = CREDENTIALS.map((name) => [entry[name]].flat().map((it) => textOf(name, it)));
  return kept(allCredentials, JSON.stringify(content), () => {
    const ca = readAll(entry.ca, (each) => readCertificates("tls.ca", each));
    if (ca?.length === 0) throw invalidOption("tls.ca holds no PEM certificate");
    return {
      ca,
      crl: readAll(entry.crl, readRevocations) ?? [],
      identity: entry.cert || entry.key || entry.pfx ? identityOf(entry, ca ?? []) : undefined,
      rejectUnauthorized: typed("tls.rejectUnauthorized", entry.rejectUnauthorized, "boolean"),
    };
  });
}

function idOf(object: object): number {
  if (!ids.has(object)) ids.set(object, ++lastId);
  return ids.get(object) as number;
}

function kept<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  if (map.size >= MAX_KEPT) map.delete(map.keys().next().value as string);
  const made = make();
  map.set(key, made);
  return made;
}
