// Checks what an app passes to a WebSocket's methods, and converts it where Bun does.

import { inspect, types } from "node:util";
import type { Payload } from "#pipe";
import type { BinaryType } from "../api/websocket.js";

const MAX_CONTROL_BYTES = 125;
const MAX_REASON_BYTES = MAX_CONTROL_BYTES - 2;

const BINARY_TYPES = new Map<unknown, BinaryType>([
  ["nodebuffer", "nodebuffer"],
  ["buffer", "nodebuffer"],
  ["Buffer", "nodebuffer"],
  ["uint8array", "uint8array"],
  ["Uint8Array", "uint8array"],
  ["arraybuffer", "arraybuffer"],
  ["ArrayBuffer", "arraybuffer"],
  ["blob", "blob"],
]);

/**
 * Converts a message to a string or bytes. It refuses other objects, where Bun would send
 * `[object Object]`.
 */
export function toPayload(data: unknown): Payload {
  if (typeof data === "string" || data instanceof Uint8Array) return data;
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (types.isAnyArrayBuffer(data)) return new Uint8Array(data);
  if (["number", "bigint", "boolean"].includes(typeof data)) return `${data}`;
  if (data instanceof Blob) {
    throw new TypeError(
      "a WebSocket message cannot be a Blob, which Node cannot read at once; send `await blob.arrayBuffer()`",
    );
  }
  throw new TypeError(`a WebSocket message must be a string or bytes, not ${show(data)}`);
}

/** Converts the data of a ping or a pong, and throws if a control frame cannot hold it. */
export function toControlPayload(what: string, data: unknown): Payload {
  const payload = toPayload(data ?? "");
  const length = Buffer.byteLength(payload);
  if (length <= MAX_CONTROL_BYTES) return payload;
  throw new RangeError(`${what} holds at most ${MAX_CONTROL_BYTES} bytes, not ${length}`);
}

/** Converts a topic to a string. A number, such as a room's, names the same topic as its digits. */
export function toTopic(topic: unknown): string {
  if (typeof topic === "string") return topic;
  if (typeof topic === "number" || typeof topic === "bigint") return `${topic}`;
  throw new TypeError(`a topic must be a string, not ${show(topic)}`);
}

export function toBinaryType(name: unknown): BinaryType {
  const type = BINARY_TYPES.get(name);
  if (type !== undefined) return type;
  throw new TypeError(
    `binaryType must be nodebuffer, uint8array, arraybuffer or blob, not ${show(name)}`,
  );
}

/**
 * Returns whether `code` stands for a close with no code. A proxy meets such values when it passes
 * on another socket's close.
 */
export function isNoCode(code: number): boolean {
  return code === 0 || code === 1005 || code === 1006;
}

export function checkCloseCode(code: number): void {
  const defined = code >= 1000 && code <= 1014 && code !== 1004;
  if (Number.isInteger(code) && (isNoCode(code) || defined || (code >= 3000 && code <= 4999)))
    return;
  throw new RangeError(
    `a close code must be 1000 to 1003, 1005 to 1014, or 3000 to 4999, not ${show(code)}`,
  );
}

/** Cuts a reason to as many whole characters as a close frame holds. */
export function toCloseReason(reason: unknown): string {
  const text = `${reason}`;
  if (Buffer.byteLength(text) <= MAX_REASON_BYTES) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(MAX_REASON_BYTES)).read);
}

export function show(value: unknown): string {
  return inspect(value, { depth: 0, maxStringLength: 80 });
}
