// Provides memory for the copies that large bodies need. A new ArrayBuffer for each response would
// cost page faults, and pile up until the garbage collector runs. So a copy goes into a block,
// which the core sends from, or if none is free into the buffer of the last copy that was sent.
// Bytes that are sent repeatedly, as from a cache, share one copy for as long as they stay the
// same.

import { BlockPool, INLINE_LIMIT, type NativeBlock } from "#pipe";
import { hiddenField } from "./hidden-field.js";

/** Smaller copies come cheaply from the allocator's own lists. */
const MIN_POOLED_BYTES = 8 * 1024;
const MAX_SIZE = 1024 * 1024;

let blocks: BlockPool | undefined;
let spare: ArrayBufferLike | undefined;

/** What is known of a buffer that a body was made from. */
interface History {
  /** The copy that bodies share. It lasts until a full collection finds no body holding it. */
  shared: WeakRef<Uint8Array> | undefined;
  /** How many more bodies get copies of their own before a shared copy is made. */
  wait: number;
}

/** A buffer that has changed is likely to change again, and a shared copy costs more to make. */
const WAIT_AFTER_CHANGE = 64;
const histories = hiddenField<History>();

/**
 * Turns on copying into blocks. Call it when a server starts. A thread's servers share one pool.
 */
export function copyIntoBlocks(create: (capacity: number) => NativeBlock | null): void {
  blocks ??= new BlockPool(create);
}

/** Returns a copy of `view`. Nothing may change the copy, since other bodies can share it. */
export function copyOf(view: Uint8Array): Uint8Array {
  const { length } = view;
  const shared = length > INLINE_LIMIT ? sharedCopyOf(view) : undefined;
  if (shared !== undefined) return shared;
  const copy = (length > INLINE_LIMIT ? blocks?.take(length) : undefined) ?? takeSpare(length);
  if (copy === undefined) return view.slice();
  copy.set(view);
  return copy;
}

function takeSpare(length: number): Uint8Array | undefined {
  const buffer = spare;
  // A response that is kept must not hold much more memory than it needs.
  if (buffer === undefined || length > buffer.byteLength || length < buffer.byteLength / 2) return;
  spare = undefined;
  return new Uint8Array(buffer, 0, length);
}

/**
 * Returns a copy for bodies to share, or undefined if this body should have its own. A body that is
 * too large to recycle always gets a shared copy.
 */
function sharedCopyOf(view: Uint8Array): Uint8Array | undefined {
  let history = histories.get(view.buffer);
  if (history === undefined) {
    history = { shared: undefined, wait: 1 };
    histories.set(view.buffer, history);
  }
  const latest = history.shared?.deref();
  if (latest?.length === view.length && Buffer.compare(latest, view) === 0) return latest;
  if (latest !== undefined) history.wait = WAIT_AFTER_CHANGE;
  history.shared = undefined;
  const isTooLargeToRecycle = view.length > MAX_SIZE;
  if (!isTooLargeToRecycle && history.wait-- > 0) return undefined;
  // A small shared copy must be in a block, or `recycle` would take it for one body's own.
  const copy = blocks?.keep(view) ?? (isTooLargeToRecycle ? view.slice() : undefined);
  history.shared = copy && new WeakRef(copy);
  return copy;
}

/** Takes back a copy that `copyOf` returned. The copy's body must not read it afterwards. */
export function recycle(copy: Uint8Array): void {
  const { length } = copy;
  if (length < MIN_POOLED_BYTES || length > MAX_SIZE || blocks?.giveBack(copy)) return;
  spare = copy.buffer;
  // Only sizes that are sent get blocks, and not those of responses that an app makes for itself.
  if (length > INLINE_LIMIT) blocks?.grow(length);
}
