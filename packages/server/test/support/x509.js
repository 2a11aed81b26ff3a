// Writes certificates and revocation lists by RFC 5280, with whatever is to be wrong with them.
// The openssl command takes a process for each, and libraries refuse to write the faulty ones.

import { createHash, generateKeyPairSync, sign } from "node:crypto";

const DAY_MS = 24 * 3600 * 1000;

/** From and until, in days from now. */
const PERIODS = { current: [-1, 1], older: [-2, 1], expired: [-3, -2], future: [2, 3] };

const KEY_TYPES = {
  "P-256": ["ec", { namedCurve: "P-256" }],
  "P-384": ["ec", { namedCurve: "P-384" }],
  "P-521": ["ec", { namedCurve: "P-521" }],
  secp256k1: ["ec", { namedCurve: "secp256k1" }],
  "RSA-1024": ["rsa", { modulusLength: 1024 }],
  "RSA-2048": ["rsa", { modulusLength: 2048 }],
  "RSA-PSS": ["rsa-pss", { modulusLength: 2048 }],
  Ed25519: ["ed25519"],
  Ed448: ["ed448"],
};

/** Object identifiers as hexadecimal DER, here and below. */
const SIGNATURES = {
  ec: { sha1: "2a8648ce3d0401", sha256: "2a8648ce3d040302", sha512: "2a8648ce3d040304" },
  rsa: { sha1: "2a864886f70d010105", sha256: "2a864886f70d01010b", sha512: "2a864886f70d01010d" },
  ed25519: "2b6570",
  ed448: "2b6571",
};
const PURPOSES = { server: "2b06010505070301", client: "2b06010505070302", any: "551d2500" };
const USAGES = { sign: 0x80, encipher: 0x20, certificates: 0x04, lists: 0x02 };

function der(tag, ...parts) {
  const body = Buffer.concat(parts.filter(Boolean).map((part) => Buffer.from(part)));
  const { length } = body;
  const long = length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([tag, ...(length < 128 ? [length] : long)]), body]);
}

const TRUE = der(1, [255]);
const sequence = (...parts) => der(0x30, ...parts);
const oid = (hex) => der(6, Buffer.from(hex, "hex"));
const smallInteger = (value) => der(2, [value]);
const nameOf = (name) => sequence(der(0x31, sequence(oid("550403"), der(12, name))));
const extension = (id, value, isCritical) => sequence(oid(id), isCritical && TRUE, der(4, value));
const publicKeyOf = (key) => key.publicKey.export({ type: "spki", format: "der" });
const idOf = (key) => createHash("sha1").update(publicKeyOf(key)).digest();

const startedAt = Date.now();
const timesOf = (period) =>
  PERIODS[period].map((days) => {
    const digits = new Date(startedAt + days * DAY_MS).toISOString().replace(/\D/g, "");
    return der(0x17, `${digits.slice(2, 14)}Z`);
  });

function pem(label, ...parts) {
  const lines = Buffer.concat(parts)
    .toString("base64")
    .replace(/.{64}(?=.)/g, "$&\n");
  return `-----BEGIN ${label}-----\n${lines}\n-----END ${label}-----\n`;
}

/** `write` gets the signature's algorithm, and gives what is to be signed. */
function signed({ privateKey }, { digest = "sha256", isForged }, write) {
  const ids = SIGNATURES[privateKey.asymmetricKeyType];
  const algorithm = sequence(oid(ids[digest] ?? ids), ids === SIGNATURES.rsa && der(5));
  const body = write(algorithm);
  const signature = sign(ids[digest] ? digest : null, isForged ? der(5) : body, privateKey);
  return sequence(body, algorithm, der(3, [0], signature));
}

const keys = new Map();

/** RSA keys are slow to make, so each `owner` keeps its own. */
function keyOf(type, owner) {
  const id = `${type} ${owner}`;
  if (!keys.has(id)) keys.set(id, generateKeyPairSync(...KEY_TYPES[type]));
  return keys.get(id);
}

let serials = 0;

/**
 * Self-signed, unless it has an `issuer`. Each extension is there only if its field is given:
 * `isCa`, `usages`, `purposes`, `host`, `permits`, `excludes`, `hasKeyIds` and `unknown`.
 */
export function issue(fields) {
  const { name, keyType = "P-256", keyOwner = name, version = 3, period = "current" } = fields;
  const keyPair = keyOf(keyType, keyOwner);
  const issuer = fields.issuer ?? { name, keyPair };
  serials++;
  const serial = der(2, [1, serials >> 16, (serials >> 8) & 255, serials & 255]);
  const extensions = version === 3 ? extensionsOf(fields, keyPair, issuer).filter(Boolean) : [];
  const raw = signed(issuer.keyPair, fields, (algorithm) =>
    sequence(
      version === 3 && der(0xa0, smallInteger(2)),
      ...[serial, algorithm, nameOf(issuer.name), sequence(...timesOf(period)), nameOf(name)],
      publicKeyOf(keyPair),
      extensions.length > 0 && der(0xa3, sequence(...extensions)),
    ),
  );
  const key = keyPair.privateKey.export({ type: "pkcs8", format: "pem" });
  return { name, keyPair, serial, raw, key, cert: pem("CERTIFICATE", raw) };
}

function extensionsOf(fields, keyPair, issuer) {
  const { isCa, pathLength, usages, purposes, host, permits, excludes, hasKeyIds, unknown } =
    fields;
  const limit = pathLength !== undefined && smallInteger(pathLength);
  const bits = usages?.reduce((all, usage) => all | USAGES[usage], 0);
  const subtree = (tag, domain) => domain && der(tag, sequence(der(0x82, domain)));
  return [
    isCa !== undefined && extension("551d13", sequence(isCa && TRUE, limit), true),
    usages && extension("551d0f", der(3, [0, bits]), true),
    purposes && extension("551d25", sequence(...purposes.map((it) => oid(PURPOSES[it])))),
    host && extension("551d11", sequence(der(0x82, host))),
    (permits || excludes) &&
      extension("551d1e", sequence(subtree(0xa0, permits), subtree(0xa1, excludes)), true),
    hasKeyIds && extension("551d0e", der(4, idOf(keyPair))),
    hasKeyIds && extension("551d23", sequence(der(0x80, idOf(issuer.keyPair)))),
    unknown && extension("2a0304", der(12, unknown.text ?? ""), unknown.isCritical),
  ];
}

/** The PEM of `issuer`'s list of the `revoked` certificates. */
export function revocationList(issuer, revoked, fields = {}) {
  const times = timesOf(fields.period ?? "current");
  const entries = revoked.map(({ serial }) => sequence(serial, times[0]));
  const list = signed(issuer.keyPair, fields, (algorithm) =>
    sequence(
      ...[fields.version !== 1 && smallInteger(1), algorithm, nameOf(issuer.name), ...times],
      entries.length > 0 && sequence(...entries),
    ),
  );
  return pem("X509 CRL", list);
}

/** As `openssl x509 -addtrust clientAuth` or `-addreject clientAuth` would write it. */
export function withTrust({ raw }, setting) {
  const tag = { trusted: 0x30, rejected: 0xa0 }[setting];
  return pem("TRUSTED CERTIFICATE", raw, sequence(der(tag, oid(PURPOSES.client))));
}
