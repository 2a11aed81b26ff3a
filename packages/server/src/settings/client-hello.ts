// Reads what a TLS client offers in its first message. Section 4.1.2 of RFC 8446 has the layout.

const HANDSHAKE_RECORD = 22;
/** The record's header, the message's header, the legacy version and the random bytes. */
const FIXED_BYTES = 5 + 4 + 2 + 32;
const SUPPORTED_GROUPS = 10;
const SIGNATURE_ALGORITHMS = 13;

/** The algorithms that a TLS client offers. Each list has IANA's numbers, the favourite first. */
export interface Offer {
  cipherSuites: number[];
  groups: number[];
  signatureSchemes: number[];
}

/**
 * Parses a TLS record, which must be well formed. The offer is empty if it is not a handshake
 * record.
 */
export function readClientHello(record: Buffer): Offer {
  if (record[0] !== HANDSHAKE_RECORD) return { cipherSuites: [], groups: [], signatureSchemes: [] };
  const [, afterSession] = splitVector(record.subarray(FIXED_BYTES), 1);
  const [suites, afterSuites] = splitVector(afterSession, 2);
  const [, afterCompression] = splitVector(afterSuites, 1);
  const [extensions] = splitVector(afterCompression, 2);
  return {
    cipherSuites: numbersIn(suites),
    groups: listIn(extensions, SUPPORTED_GROUPS),
    signatureSchemes: listIn(extensions, SIGNATURE_ALGORITHMS),
  };
}

function listIn(extensions: Buffer, type: number): number[] {
  for (let rest = extensions; rest.length > 0; ) {
    const [content, after] = splitVector(rest.subarray(2), 2);
    if (rest.readUInt16BE() === type) return numbersIn(splitVector(content, 2)[0]);
    rest = after;
  }
  return [];
}

/**
 * Returns the contents of the length-prefixed vector at the start of `bytes`, and what follows it.
 */
function splitVector(bytes: Buffer, prefixBytes: number): [Buffer, Buffer] {
  const end = prefixBytes + bytes.readUIntBE(0, prefixBytes);
  return [bytes.subarray(prefixBytes, end), bytes.subarray(end)];
}

function numbersIn(bytes: Buffer): number[] {
  return Array.from({ length: bytes.length / 2 }, (_, index) => bytes.readUInt16BE(index * 2));
}
