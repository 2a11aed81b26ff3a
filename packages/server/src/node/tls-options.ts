// Which of an https.Server's TLS options the core can honour.

import type { ServerOptions } from "node:https";
import { settleTls, type TlsSettings } from "../settings/tls.js";

/** Those that change nothing when they are empty or false. */
const UNSUPPORTED = [
  ...["ALPNCallback", "SNICallback", "allowPartialTrustChain", "certificateCompression"],
  ...["ciphers", "clientCertEngine", "dhparam", "ecdhCurve", "enableTrace", "maxVersion"],
  ...["minVersion", "pfx", "privateKeyEngine", "privateKeyIdentifier", "pskCallback"],
  ...["pskIdentityHint", "secureContext", "secureOptions", "secureProtocol"],
  ...["sessionIdContext", "sessionTimeout", "sigalgs", "ticketKeys"],
];

/** Events that only OpenSSL can give. */
export const TLS_EVENTS = ["keylog", "newSession", "resumeSession", "OCSPRequest"];

/**
 * The certificate, or else the name of an option that rules the core out. `earlier` is the server's
 * last, whose rules for clients hold unless they are given again.
 */
export function certificateOf(options: ServerOptions, earlier?: TlsSettings): TlsSettings | string {
  const given = options as Record<string, unknown>;
  const isSet = (name: string): boolean =>
    Boolean(given[name]) && !(name === "minVersion" && given[name] === "TLSv1.2");
  const unsupported = UNSUPPORTED.find(isSet);
  if (unsupported !== undefined) return unsupported;
  if (options.ALPNProtocols && `${options.ALPNProtocols}` !== "http/1.1") return "ALPNProtocols";
  if (options.honorCipherOrder === false) return "honorCipherOrder";
  const { ca, crl, requestCert, rejectUnauthorized, passphrase } = options;
  // Node would also complete the server's own chain from it.
  if (ca && !(requestCert ?? earlier?.clients)) return "ca, without requestCert";
  const [cert, key] = [options.cert, options.key].map((it) => [it].flat());
  if (cert.length > 1 || key.length > 1) return "cert or key, as several";
  try {
    return settleTls({ cert, key, passphrase, ca, crl, requestCert, rejectUnauthorized }, earlier);
  } catch (error) {
    return `cert, key or ca, in this form (${(error as Error).message})`;
  }
}
