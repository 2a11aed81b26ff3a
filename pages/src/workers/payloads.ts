// The payloads that tests send. Each is made from a seed, so its receiver can make it again and
// compare.

import { decode, encode } from "@msgpack/msgpack";

/** The fields of a test's config that decide its payload's size and form. */
export interface Shape {
  payloadSize: number;
  breadth: number;
  depth: number;
  digits: number;
  floatAmount: number;
  randomKeys: boolean;
}

/** Bytes whose buffer is not shared, and so can be transferred. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** One kind of value to send, with how to make it and how large it is. */
export interface Payload<Value = unknown> {
  /** The payload's family. Payloads of one family are compared at equal sizes. */
  family: "none" | "bytes" | "objects" | "floats";
  /** The fields of a test that this payload uses. */
  fields: (keyof Shape)[];
  /** Returns the size of the data in bytes. A float counts as 8 bytes, however it is held. */
  size(shape: Shape): number;
  /** Returns roughly how many bytes of the browser's memory one value takes. */
  footprint(shape: Shape): number;
  make(shape: Shape, random: Random): Value;
  /** The conversion to and from bytes, for transports that carry only bytes. */
  codec?: { encode(value: Value): Bytes; decode(bytes: Bytes): Value };
}

/** Returns 32 random bits. */
type Random = () => number;

const KEY_LETTERS = 8;
const KEY_LENGTH = KEY_LETTERS + 5;
const FOOTPRINT_OF_PROPERTY = 150;

export function randomFrom(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

/** Joining gives a flat string. One built by `+` would be flattened while it is being timed. */
function textOf(length: number, alphabet: string, random: Random, ending = ""): string {
  const parts = [];
  while (parts.length < length) parts.push(alphabet[random() % alphabet.length]);
  return [...parts, ending].join("");
}

/** Fixed and random keys are equally long, and the index keeps each apart from its siblings. */
function keyOf(index: number, { randomKeys }: Shape, random: Random): string {
  const ending = index.toString(36).padStart(KEY_LENGTH - KEY_LETTERS, "0");
  return randomKeys
    ? textOf(KEY_LETTERS, "abcdefghijklmnopqrstuvwxyz", random, ending)
    : `fixedkey${ending}`;
}

function objectOf(count: number, shape: Shape, random: Random, makeValue: () => unknown): object {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [keyOf(index, shape, random), makeValue()]),
  );
}

function treeOf(shape: Shape, random: Random, depth = shape.depth): unknown {
  if (depth === 0) return textOf(shape.digits, "0123456789", random);
  return objectOf(shape.breadth, shape, random, () => treeOf(shape, random, depth - 1));
}

function propertiesOf({ breadth, depth }: Shape): number {
  return breadth === 1 ? depth : (breadth ** (depth + 1) - breadth) / (breadth - 1);
}

/** Never returns a whole number, which an engine would hold and send in another way. */
const floatOf = (random: Random): number => (random() + 0.5) / 2 ** 32;
const floatsSize = ({ floatAmount }: Shape): number => 8 * floatAmount;
const treeSize = (shape: Shape): number =>
  propertiesOf(shape) * KEY_LENGTH + shape.breadth ** shape.depth * shape.digits;
const payload = <Value>(definition: Payload<Value>): Payload => definition as Payload;

export const PAYLOADS = {
  none: payload({
    family: "none",
    fields: [],
    size: () => 0,
    footprint: () => 0,
    make: () => null,
    codec: { encode: () => new Uint8Array(0), decode: () => null },
  }),
  buffer: payload<ArrayBuffer>({
    family: "bytes",
    fields: ["payloadSize"],
    size: ({ payloadSize }) => payloadSize,
    footprint: ({ payloadSize }) => payloadSize,
    make({ payloadSize }, random) {
      const bytes = new Uint8Array(payloadSize);
      const words = new Uint32Array(bytes.buffer, 0, payloadSize >>> 2);
      for (let index = 0; index < words.length; index++) words[index] = random();
      for (let index = words.byteLength; index < payloadSize; index++) bytes[index] = random();
      return bytes.buffer;
    },
    codec: { encode: (buffer) => new Uint8Array(buffer), decode: ({ buffer }) => buffer },
  }),
  tree: payload({
    family: "objects",
    fields: ["breadth", "depth", "digits", "randomKeys"],
    size: treeSize,
    footprint: (shape) => treeSize(shape) + propertiesOf(shape) * FOOTPRINT_OF_PROPERTY,
    make: (shape, random) => treeOf(shape, random),
    codec: { encode: (tree) => encode(tree) as Bytes, decode: (bytes) => decode(bytes) },
  }),
  floatObject: payload({
    family: "floats",
    fields: ["floatAmount", "randomKeys"],
    size: floatsSize,
    footprint: ({ floatAmount }) => floatAmount * FOOTPRINT_OF_PROPERTY,
    make: (shape, random) => objectOf(shape.floatAmount, shape, random, () => floatOf(random)),
  }),
  floatArray: payload<number[]>({
    family: "floats",
    fields: ["floatAmount"],
    size: floatsSize,
    footprint: (shape) => 3 * floatsSize(shape),
    make({ floatAmount }, random) {
      const floats = [];
      while (floats.length < floatAmount) floats.push(floatOf(random));
      return floats;
    },
    codec: {
      encode: (floats) => new Uint8Array(new Float64Array(floats).buffer),
      // `Array.from` is several times slower than this loop.
      decode({ buffer }) {
        const [typed, floats] = [new Float64Array(buffer), [] as number[]];
        for (let index = 0; index < typed.length; index++) floats.push(typed[index]);
        return floats;
      },
    },
  }),
  typedArray: payload<Float64Array<ArrayBuffer>>({
    family: "floats",
    fields: ["floatAmount"],
    size: floatsSize,
    footprint: floatsSize,
    make: ({ floatAmount }, random) => new Float64Array(floatAmount).map(() => floatOf(random)),
    codec: {
      encode: ({ buffer }) => new Uint8Array(buffer),
      decode: ({ buffer }) => new Float64Array(buffer),
    },
  }),
};

/** Compares two payloads deeply, and so reads all of a correct `actual`. */
export function isSame(actual: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || expected === null) return actual === expected;
  if (actual?.constructor !== expected.constructor) return false;
  if (expected instanceof ArrayBuffer)
    return sameItems(new Uint8Array(actual as ArrayBuffer), new Uint8Array(expected));
  if (Array.isArray(expected) || expected instanceof Float64Array)
    return sameItems(actual as number[], expected);
  const entries = Object.entries(expected);
  const record = actual as Record<string, unknown>;
  return (
    Object.keys(record).length === entries.length &&
    entries.every(([key, value]) => isSame(record[key], value))
  );
}

function sameItems(actual: ArrayLike<number>, expected: ArrayLike<number>): boolean {
  for (let index = 0; index < expected.length; index++)
    if (actual[index] !== expected[index]) return false;
  return actual.length === expected.length;
}
