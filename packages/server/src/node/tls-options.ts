// Decides which https servers rustls serves. A server with an option that rustls cannot honour
// keeps Node's own TLS, so that every option does exactly what it does on Node.

import { X509Certificate } from "node:crypto";
import type { ServerOptions } from "node:https";
import tls from "node:tls";
import { loadAddon } from "../addon.js";
import { settleTls, type TlsSettings } from "../settings/tls.js";
import { OPENSSL_FLAG } from "../settings/tls-defaults.js";
import type { NetServer } from "./internals.js";
import type { TlsIdentity } from "./tls-connection.js";

/** Options that only OpenSSL can honour. None of them has any effect when it is empty or false. */
const OPENSSL_OPTIONS = [
  ...["ALPNCallback", "SNICallback", "allowPartialTrustChain", "certificateCompression"],
  ...["ciphers", "clientCertEngine", "dhparam", "ecdhCurve", "enableTrace", "maxVersion"],
  ...["pfx", "privateKeyEngine", "privateKeyIdentifier", "pskCallback"],
  ...["pskIdentityHint", "secureContext", "secureOptions", "secureProtocol"],
  ...["sessionIdContext", "sessionTimeout", "sigalgs", "ticketKeys"],
];

/** Events that only OpenSSL can give. */
const OPENSSL_EVENTS = ["keylog", "newSession", "resumeSession", "OCSPRequest"];

const DEFAULT_HANDSHAKE_MS = 120_000;

/**
 * Follows the TLS options that one https server is given, and loads them for rustls. Once an option
 * needs OpenSSL, all of the server's later connections are left to it.
 */
export class ServerTlsOptions {
  #handshakeMs: number | undefined;
  #main: TlsSettings | undefined;
  /** The certificates that `addContext` has added, each with its server name. */
  readonly #hosts: TlsSettings["identities"] = [];
  #identity: TlsIdentity | undefined;
  /** This is never cleared, since a later call cannot take back what only the constructor sets. */
  #needsOpenSsl = false;

  /** `onLeaving` is called at most once, with a phrase that names what needs OpenSSL. */
  constructor(private readonly onLeaving: (cause: string) => void) {}

  /** The server's constructor calls this first, with all of its options. */
  setSecureContext(options: ServerOptions): void {
    if (this.#handshakeMs === undefined && options.requestCert)
      this.leaveToOpenSsl("the option requestCert");
    const [flag] = OPENSSL_FLAG.exec(`${process.execArgv} ${process.env.NODE_OPTIONS}`) ?? [];
    if (flag !== undefined) this.leaveToOpenSsl(flag);
    this.#handshakeMs ??= options.handshakeTimeout || DEFAULT_HANDSHAKE_MS;
    this.#main = this.#settle(options);
  }

  addContext(serverName: string, options: ServerOptions): void {
    if (!/^(\*\.)?[^*]+$/.test(serverName)) this.leaveToOpenSsl(`the name ${serverName}`);
    const own = this.#settle(options);
    if (own !== undefined) this.#hosts.push({ ...own.identities[0], serverName });
  }

  leaveToOpenSsl(cause: string): void {
    if (!this.#needsOpenSsl) this.onLeaving(cause);
    this.#needsOpenSsl = true;
  }

  /** Returns the identity for the next connection, or undefined if the connection needs OpenSSL. */
  identityFor(server: NetServer): TlsIdentity | undefined {
    const event = OPENSSL_EVENTS.find((name) => server.listenerCount(name) > 0);
    const option = (["requestCert", "pauseOnConnect"] as const).find((name) => server[name]);
    if (event ?? option) this.leaveToOpenSsl(event ? `the event ${event}` : `the option ${option}`);
    if (this.#needsOpenSsl) return undefined;
    this.#identity ??= this.#load(this.#main as TlsSettings);
    return this.#identity;
  }

  #settle(options: ServerOptions): TlsSettings | undefined {
    this.#identity = undefined;
    const { ca, passphrase } = options;
    const [cert, key] = [options.cert, options.key].map((it) => [it].flat());
    const unusual = unusualOption(options);
    if (unusual !== undefined) this.leaveToOpenSsl(`the option ${unusual}`);
    if (cert.length > 1 || key.length > 1) this.leaveToOpenSsl("several certificates for one name");
    try {
      return this.#needsOpenSsl ? undefined : settleTls({ cert, key, passphrase, ca });
    } catch (error) {
      this.leaveToOpenSsl(`these options (${(error as Error).message})`);
      return undefined;
    }
  }

  #load(main: TlsSettings): TlsIdentity | undefined {
    const identities = [...main.identities, ...this.#hosts];
    const certificateFor = (name: string): X509Certificate => {
      const named = (wanted: string) =>
        identities.findLast(({ serverName }) => serverName?.toLowerCase() === wanted);
      const { cert } = named(name) ?? named(name.replace(/^[^.]*/, "*")) ?? identities[0];
      return new X509Certificate(cert);
    };
    try {
      const certificate = loadAddon().loadCertificate({ ...main, identities });
      return { certificate, certificateFor, handshakeMs: this.#handshakeMs as number };
    } catch (error) {
      this.leaveToOpenSsl(`this certificate or key (${(error as Error).message})`);
      return undefined;
    }
  }
}

function unusualOption(options: ServerOptions): string | undefined {
  const { ALPNProtocols, honorCipherOrder, minVersion } = options;
  if (ALPNProtocols && `${ALPNProtocols}` !== "http/1.1") return "ALPNProtocols";
  if (honorCipherOrder === false) return "honorCipherOrder";
  if (minVersion && minVersion !== tls.DEFAULT_MIN_VERSION) return "minVersion";
  return OPENSSL_OPTIONS.find((name) => Reflect.get(options, name));
}
