// Reads PEM in the untidy forms that editors, shells and `cat` leave, and normalises it. The core's
// reader skips any line that it does not know, so it would silently drop part of a chain.

import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { types } from "node:util";
import { invalidOption, tlsError } from "../errors.js";
import { fileSliceOf } from "../web/blobs.js";

const BLOCK = /-----BEGIN ([A-Z\d ]+)-----((?:(?!-----).)*)-----END \1-----/gs;
const CERTIFICATE_LABEL = /^(X509 |TRUSTED )?CERTIFICATE$/;
const STRAY_MARKER = /(BEGIN|END)\s+(X509 |TRUSTED )?CERTIFICATE(?! \w)/;
/** The DER of a name's attribute type, such as commonName, which every certificate has. */
const DER_NAME = "\x06\x03\x55\x04";

interface Block {
  label: string;
  text: string;
  der: Buffer;
}

/**
 * Returns the DER of every certificate in `value`, or throws an error that says why one cannot be
 * used. A TRUSTED CERTIFICATE keeps the trust settings that follow it.
 */
export function readCertificates(name: string, value: unknown): Buffer[] {
  const text = asciiOf(name, value);
  const blocks = blocksOf(text);
  const rest = text.replace(BLOCK, "\n");
  if (STRAY_MARKER.test(rest)) {
    throw tlsError({
      message: "the certificate's PEM is damaged: a BEGIN or END line is missing or malformed",
    });
  }
  if (rest.includes(DER_NAME)) {
    throw tlsError({
      message: "a certificate is DER, not PEM; convert it with `openssl x509 -inform der`",
    });
  }
  if (blocks.some(({ label }) => label === "PKCS7" || label === "CMS")) {
    throw tlsError({
      message: "the chain has a PKCS#7 bundle; convert it with `openssl pkcs7 -print_certs`",
    });
  }
  const chain = blocks.filter(({ label }) => CERTIFICATE_LABEL.test(label));
  return chain.map(({ der }, index) => {
    try {
      new X509Certificate(der);
      return der;
    } catch {
      const message = `certificate ${index + 1} of ${chain.length} is not a valid X.509 certificate`;
      throw tlsError({ message });
    }
  });
}

/**
 * Returns the private key as tidy, unencrypted PEM. Text that holds no whole key is returned as it
 * is, so that the core can say what is wrong with it.
 */
export function readKey(value: unknown, decrypt: (pem: string) => string): string {
  const text = asciiOf("tls.key", value);
  // The older form of encrypted key has header lines, which tidying would break.
  if (text.includes("4,ENCRYPTED")) return decrypt(text);
  const key = blocksOf(text).find(({ label }) => label.endsWith("PRIVATE KEY"));
  return key?.label.startsWith("ENCRYPTED") ? decrypt(key.text) : (key?.text ?? text);
}

/** Returns the DER of every certificate revocation list in `value`. */
export function readRevocations(value: unknown): Buffer[] {
  const text = asciiOf("tls.crl", value);
  const lists = blocksOf(text).filter(({ label }) => label === "X509 CRL");
  if (lists.length === 0 || /(BEGIN|END) X509 CRL/.test(text.replace(BLOCK, "\n")))
    throw tlsError({ message: "crl is not PEM, or its BEGIN or END line is damaged" });
  return lists.map(({ der }) => der);
}

/** Returns the contents of an option that is bytes or a `file()`, and otherwise undefined. */
export function bytesOf(name: string, value: unknown): Uint8Array | undefined {
  const file = fileSliceOf(value);
  if (file) return readNamed(name, file.path);
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return types.isArrayBuffer(value) ? new Uint8Array(value) : undefined;
}

function readNamed(name: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw invalidOption(`cannot read ${name}: ${(error as Error).message}`);
  }
}

/**
 * Returns the text of a PEM option. Its errors never show the value, which may be a private key.
 */
function asciiOf(name: string, value: unknown): string {
  const bytes = typeof value === "string" ? Buffer.from(value) : bytesOf(name, value);
  if (bytes === undefined) {
    throw invalidOption(
      `${name} must be the contents of a PEM file, as a string or bytes, or a file()`,
    );
  }
  // PEM is ASCII, so this reads UTF-16 too, even where only one of several joined files has it.
  return new TextDecoder().decode(bytes).replaceAll("\0", "");
}

/**
 * Finds the PEM blocks in `text`, wherever on a line they start and whatever white space they hold.
 */
function blocksOf(text: string): Block[] {
  return [...text.matchAll(BLOCK)].map(([, label, body]) => {
    const lines = [
      `-----BEGIN ${label}-----`,
      ...body.trim().split(/\s+/),
      `-----END ${label}-----`,
    ];
    return { label, text: `${lines.join("\n")}\n`, der: Buffer.from(body, "base64") };
  });
}
