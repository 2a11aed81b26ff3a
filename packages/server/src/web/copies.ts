// Memory for the copies that large bodies need. A new ArrayBuffer for each response would cost page
// faults, and pile up until the collector runs. So a copy goes into a block, which the core sends
// from, or if none is free into the buffer of the last copy that was sent.

import { BlockPool, INLINE_LIMIT, type NativeBlock } from "#pipe";

/** Smaller copies come cheaply from the allocator's own lists. */
const MIN_POOLED_BYTES = 8 * 1024;
const MAX_SIZE = 1024 * 1024;

let blocks: BlockPool | undefined;
let spare: ArrayBufferLike | undefined;
/** The latest copy of each buffer that is too large to recycle, while any body still holds it. */
const largeCopies = new WeakMap<ArrayBufferLike, WeakRef<Uint8Array>>();

/** Call when a server starts. Its thread's servers then share one pool. */
export function copyIntoBlocks(create: (capacity: number) => NativeBlock | null): void {
  blocks ??= new BlockPool(create);
}

/** Nothing may change the copy, since other bodies can share it. */
export function copyOf(view: Uint8Array): Uint8Array {
  const { length } = view;
  if (length > MAX_SIZE) return sharedCopyOf(view);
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

/** One cached file that is served to many clients at once is then held once. */
function sharedCopyOf(view: Uint8Array): Uint8Array {
  const latest = largeCopies.get(view.buffer)?.deref();
  if (latest?.length === view.length && Buffer.compare(latest, view) === 0) return latest;
  const copy = view.slice();
  largeCopies.set(view.buffer, new WeakRef(copy));
  return copy;
}

/** Takes back what `copyOf` gave. Nothing may read it afterwards. */
export function recycle(copy: Uint8Array): void {
  const { length } = copy;
  if (length < MIN_POOLED_BYTES || length > MAX_SIZE || blocks?.giveBack(copy)) return;
  spare = copy.buffer;
  // Only sizes that are sent get blocks, and not those of responses that an app makes for itself.
  if (length > INLINE_LIMIT) blocks?.grow(length);
}
