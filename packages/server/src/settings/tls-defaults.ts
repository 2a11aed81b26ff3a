// Reads the TLS settings that hold for the whole process: Node's flags, the `DEFAULT_` values of
// node:tls, and OpenSSL's configuration file. Only OpenSSL knows their combined effect, so this
// module has it start a handshake in memory, and reads what it offers.

import { constants, getFips } from "node:crypto";
import { Duplex } from "node:stream";
import { loadAddon } from "../addon.js";
import { tlsError } from "../errors.js";
import { type Offer, readClientHello } from "./client-hello.js";

const X25519 = 0x001d;
const X25519_MLKEM768 = 0x11ec;
const WEAKNESSES = [
  "ERR_SSL_EE_KEY_TOO_SMALL",
  "ERR_SSL_CA_KEY_TOO_SMALL",
  "ERR_SSL_CA_MD_TOO_WEAK",
];

/** The limits that the process's TLS settings put on the core's handshakes. */
export interface TlsDefaults {
  algorithms: Offer & { prefersOwnOrder: boolean };
  /** OpenSSL's security level, if the cipher list sets one. */
  securityLevel: number | undefined;
}

let last: { summary: string; defaults: TlsDefaults } | undefined;

/** Returns the process's TLS settings, and throws if the core cannot keep within them. */
export function readTlsDefaults(): TlsDefaults {
  if (getFips()) {
    throw tlsError({
      message: "Node is in FIPS mode, and Handoff's TLS is not FIPS-validated; use node:https",
    });
  }
  const { DEFAULT_MIN_VERSION, DEFAULT_MAX_VERSION, DEFAULT_CIPHERS, DEFAULT_ECDH_CURVE } =
    nodeTls();
  const summary =
    `${DEFAULT_MIN_VERSION} to ${DEFAULT_MAX_VERSION}, curves ${DEFAULT_ECDH_CURVE}, ` +
    `ciphers ${DEFAULT_CIPHERS}`;
  try {
    if (last?.summary !== summary) last = { summary, defaults: askOpenSsl() };
    return last.defaults;
  } catch (error) {
    const cause = (error as Error).message;
    throw tlsError({ message: `the process's TLS settings cannot be met: ${cause} (${summary})` });
  }
}

/** Throws if OpenSSL's security level forbids a key or a digest in the server's own chain. */
export function checkStrength(chain: string): void {
  try {
    nodeTls().createSecureContext({ cert: chain, ca: [] });
  } catch (error) {
    const { code, reason } = error as { code: string; reason: string };
    // The core has clearer words for anything else that is wrong with a chain.
    if (!WEAKNESSES.includes(code)) return;
    throw tlsError({ message: `OpenSSL's security level refuses the certificate: ${reason}` });
  }
}

/** Loads node:tls at its first use, since a server without TLS does not need it. */
function nodeTls(): typeof import("node:tls") {
  return process.getBuiltinModule("node:tls");
}

function askOpenSsl(): TlsDefaults {
  const { DEFAULT_CIPHERS, DEFAULT_ECDH_CURVE } = nodeTls();
  const offer = readClientHello(makeClientHello());
  // An OpenSSL before 3.5 leaves out the post-quantum form of X25519 only because it lacks it.
  const lacksHybrid = /^(1\.|3\.[0-4]\.)/.test(process.versions.openssl);
  if (lacksHybrid && DEFAULT_ECDH_CURVE === "auto" && offer.groups.includes(X25519))
    offer.groups.push(X25519_MLKEM768);
  if (offer.cipherSuites.length === 0) throw new Error("they allow no handshake at all");
  // With Node's own list the client chooses, as it knows which cipher its processor is fast at.
  const prefersOwnOrder = DEFAULT_CIPHERS !== constants.defaultCoreCipherList;
  const algorithms = { ...offer, prefersOwnOrder };
  loadAddon().checkTlsAlgorithms(algorithms);
  const level = /.*@SECLEVEL=(\d)/.exec(DEFAULT_CIPHERS)?.[1];
  return { algorithms, securityLevel: level === undefined ? undefined : Number(level) };
}

function makeClientHello(): Buffer {
  const { TLSSocket, createSecureContext } = nodeTls();
  const chunks: Buffer[] = [];
  const wire = new Duplex({
    read() {},
    write(chunk: Buffer, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
  // An empty `ca` spares Node the loading of its root certificates.
  const secureContext = createSecureContext({ ca: [] });
  const socket = new TLSSocket(wire, { secureContext, enableTrace: false });
  // The first write starts the handshake, and its first message is out before the call returns.
  socket.on("error", () => {}).write("?");
  socket.destroy();
  return Buffer.concat(chunks);
}

/** Flags of Node's that show what OpenSSL does. */
export const OPENSSL_FLAG = /--(tls[-_]keylog|trace[-_]tls)\b/;
