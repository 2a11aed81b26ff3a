// Memory for the copies that large bodies need. A new ArrayBuffer for each response would cost page
// faults, and pile up until the collector runs. So the last one that was sent is used again.

/** Smaller copies come cheaply from the allocator's own lists. */
const SMALLEST = 8 * 1024;
const LARGEST = 1024 * 1024;

let spare: ArrayBufferLike | undefined;

export function copyOf(view: Uint8Array): Uint8Array {
  const { length } = view;
  const room = spare?.byteLength ?? 0;
  // A response that is kept must not hold much more memory than it needs.
  if (spare === undefined || length > room || length < room / 2) return view.slice();
  const copy = new Uint8Array(spare, 0, length);
  spare = undefined;
  copy.set(view);
  return copy;
}

/** Takes back what `copyOf` gave. Nothing may read it afterwards. */
export function recycle({ buffer }: Uint8Array): void {
  if (buffer.byteLength >= SMALLEST && buffer.byteLength <= LARGEST) spare = buffer;
}
