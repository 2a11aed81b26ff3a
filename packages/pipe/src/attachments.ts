// Texts and bodies that are too long for a frame, and so cross beside it.
// crates/pipe/src/attachments.rs and loan.rs are the other half.

import { isMainThread } from "node:worker_threads";
import { blockOf } from "./blocks.js";
import type { Payload } from "./frames.js";
import type { NativeCalls } from "./native.js";

type Movable = ArrayBuffer & { transfer?(): ArrayBuffer };

/**
 * Queues `body` as an attachment. Returns false if the body is in a kept block, whose bytes were
 * not written for this message.
 */
export function attach(calls: NativeCalls, body: Payload): boolean {
  if (typeof body === "string") {
    calls.attachString(body, body.length);
    return true;
  }
  const block = blockOf(body);
  if (block === undefined) calls.attachBytes(body);
  else calls.attachBlock(block.handle, body.byteOffset, body.length);
  return block === undefined || block.shelf !== undefined;
}

/** Takes the next attachment as Latin-1 text. */
export function takeText(calls: NativeCalls): string {
  return (calls.takeAttachment(false) as Buffer).toString("latin1");
}

/**
 * Takes the next attachment as a body that the receiver may keep or transfer. A Worker gets a copy,
 * since Node frees a Worker's native memory when it ends, even if that memory has been transferred
 * to another thread.
 */
export function takeBody(calls: NativeCalls): Uint8Array {
  const taken = calls.takeAttachment(isMainThread);
  if (ArrayBuffer.isView(taken))
    return new Uint8Array(taken.buffer, taken.byteOffset, taken.length);
  // From Node 21, `postMessage` refuses a buffer that an addon made, but accepts a new buffer to
  // which the memory has been moved.
  return new Uint8Array((taken as Movable).transfer?.() ?? taken);
}

/** Takes the next attachment as a body that the receiver will pass to `Pipe.giveBack`. */
export function borrowBody(calls: NativeCalls): Uint8Array {
  const taken = calls.takeAttachment(true);
  return ArrayBuffer.isView(taken)
    ? new Uint8Array(taken.buffer, taken.byteOffset, taken.length)
    : new Uint8Array(taken);
}
