// Checks the properties of an app that are not Handoff's options. Most are the app's own, and are
// ignored. But other servers use some of them to limit who can connect or eavesdrop. Ignoring such
// a property would expose the app, so it is an error.

import { HandoffError, invalidOption } from "../errors.js";
import { unsupported, withoutBrackets } from "./checks.js";

interface Foreign {
  /** Property names that count as another server's option on any object. */
  names: string[];
  /**
   * Names that are everyday words. They count only in a plain object, as a framework's instance may
   * have its own use for them.
   */
  words?: string[];
  /**
   * Returns whether the other server would act on this value. By default, any truthy value counts
   * unless it is a function.
   */
  counts?(value: unknown, hostname: string): boolean;
  advice: string;
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const isValue = (value: unknown): boolean =>
  value !== undefined && value !== null && typeof value !== "function";
const isSet = (value: unknown): boolean => Boolean(value) && isValue(value);

const PLACES = 'Handoff listens on a "hostname" and "port", or on the path in "unix"';
const USE_TLS = 'give the certificate as "tls": { cert, key }';

const FOREIGN: Foreign[] = [
  {
    names: ["host", "bindAddress", "listenAddress", "localAddress"],
    words: ["address", "addr", "bind", "interface", "ip", "listen"],
    counts: (value, hostname) => isText(value) && withoutBrackets(value) !== hostname,
    advice: 'give the address to listen on as "hostname"',
  },
  { names: ["unixSocket", "socketPath"], advice: PLACES },
  { names: [], words: ["path", "socket"], counts: isText, advice: PLACES },
  { names: [], words: ["fd", "cid"], counts: Number.isInteger, advice: PLACES },
  {
    names: [],
    words: ["transport"],
    counts: (value) => isText(value) && value !== "tcp",
    advice: PLACES,
  },
  {
    names: ["https", "ssl", "cert", "key", "certFile", "keyFile", "pfx", "secureContext"],
    words: ["secure", "certificate", "tlsCert", "tlsKey", "tlsOptions", "serverOptions"],
    advice: USE_TLS,
  },
  { names: ["SNICallback", "pskCallback"], counts: Boolean, advice: USE_TLS },
  {
    names: [],
    words: ["protocol"],
    counts: (value) => /^https/i.test(isText(value) ? value : ""),
    advice: USE_TLS,
  },
  {
    names: ["ca", "caFile", "crl", "requestCert", "rejectUnauthorized"],
    advice: 'give it inside "tls"',
  },
  {
    names: ["ciphers", "ecdhCurve", "secureOptions", "secureProtocol", "sigalgs"],
    words: ["minVersion"],
    advice:
      '"tls" follows the settings of the process, such as --tls-min-v1.3 and --tls-cipher-list',
  },
  { names: ["blockList"], advice: "check server.requestIP(request) in fetch" },
  {
    names: [],
    words: ["signal"],
    counts: (value) => value instanceof AbortSignal,
    advice: "call server.stop() when it aborts",
  },
];

/**
 * Normalises a name, so that `hostName`, `HOSTNAME` and `host_name` compare equal. A leading
 * underscore is kept, since it marks a private property.
 */
const fold = (name: string): string => name.toLowerCase().replace(/(?<=[a-z])[-_]/g, "");

/**
 * Reads an option of an app, and ignores a function that only a Proxy has made up. itty-router's
 * Proxy answers every name with a function, to support any HTTP method.
 */
export function propertyOf(app: object, name: string): unknown {
  const value = Reflect.get(app, name);
  return typeof value === "function" && name !== "fetch" && !(name in app) ? undefined : value;
}

/**
 * Throws if the app has another server's security option, or misspells one of `guards`, which are
 * Handoff's own options that keep clients out. `hostname` is the address that will be bound.
 */
export function refuseForeign(app: object, guards: string[], hostname: string): void {
  if (isSet(propertyOf(app, "static"))) throw unsupported("static", 'its new name is "routes"');

  const keys = Object.keys(app);
  const spellingsOf = (name: string): string[] => keys.filter((key) => fold(key) === fold(name));
  for (const name of guards.filter((guard) => propertyOf(app, guard) === undefined)) {
    const misspelt = spellingsOf(name).find((key) => isValue(propertyOf(app, key)));
    if (misspelt) throw invalidOption(`there is no option "${misspelt}"; write "${name}"`);
  }

  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(app));
  for (const { names, words = [], counts = isSet, advice } of FOREIGN) {
    const given = (isPlain ? [...names, ...words] : names)
      .flatMap((name) => [name, ...spellingsOf(name)])
      .find((key) => counts(propertyOf(app, key), hostname));
    if (given === undefined) continue;
    const message = `the option "${given}" is not supported; ${advice}`;
    throw new HandoffError("ERR_HANDOFF_UNSUPPORTED_OPTION", message);
  }
}
