// Which of an https.Server's TLS options the core can honour.

import type { ServerOptions } from "node:https";
import { settleTls, type TlsSettings } from "../settings/protocols.js";

/** Those that change nothing when they are empty or false. */
const UNSUPPORTED = [
  ...["ALPNCallback", "SNICallback", "allowPartialTrustChain", "ca", "certificateCompression"],
  ...["ciphers", "clientCertEngine", "crl", "dhparam", "ecdhCurve", "enableTrace", "maxVersion"],
  ...["minVersion", "passphrase", "pfx", "privateKeyEngine", "privateKeyIdentifier", "pskCallback"],
  ...["pskIdentityHint", "requestCert", "secureContext", "secureOptions", "secureProtocol"],
  ...["sessionIdContext", "sessionTimeout", "sigalgs", "ticketKeys"],
];

/** Events that only OpenSSL can give. */
export const TLS_EVENTS = ["keylog", "newSession", "resumeSession", "OCSPRequest"];

/** The certificate, or else the name of an option that rules the core out. */
export function certificateOf(options: ServerOptions): TlsSettings | string {
  const given = options as Record<string, unknown>;
  const isSet = (name: string): boolean =>
    Boolean(given[name]) && !(name === "minVersion" && given[name] === "TLSv1.2");
  const unsupported = UNSUPPORTED.find(isSet);
  if (unsupported !== undefined) return unsupported;
  if (options.ALPNProtocols && `${options.ALPNProtocols}` !== "http/1.1") return "ALPNProtocols";
  if (options.honorCipherOrder === false) return "honorCipherOrder";
  const [cert, key] = [options.cert, options.key].map((it) =>
    Array.isArray(it) && it.length === 1 ? it[0] : it,
  );
  try {
    return settleTls({ cert, key });
  } catch {
    return "cert or key, in this form";
  }
}
