// Memory for the copies that large bodies need. A new ArrayBuffer for each response would cost page
// faults, and pile up until the collector runs. So the last one that was sent is used again.

/** Smaller copies come cheaply from the allocator's own lists. */
const MIN_POOLED_BYTES = 8 * 1024;
const MAX_SIZE = 1024 * 1024;

let spare: ArrayBufferLike | undefined;
/** The latest copy of each buffer that is too large to recycle, while any body still holds it. */
const largeCopies = new WeakMap<ArrayBufferLike, WeakRef<Uint8Array>>();

/** Nothing may change the copy, since other bodies can share it. */
export function copyOf(view: Uint8Array): Uint8Array {
  const { length } = view;
  if (length > MAX_SIZE) return sharedCopyOf(view);
  const room = spare?.byteLength ?? 0;
  // A response that is kept must not hold much more memory than it needs.
  if (spare === undefined || length > room || length < room / 2) return view.slice();
  const copy = new Uint8Array(spare, 0, length);
  spare = undefined;
  copy.set(view);
  return copy;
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
export function recycle({ buffer }: Uint8Array): void {
  if (buffer.byteLength >= MIN_POOLED_BYTES && buffer.byteLength <= MAX_SIZE) spare = buffer;
}
