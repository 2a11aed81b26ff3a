// Gathers a body into one buffer, at a cost that does not depend on how it was cut into chunks. A
// large body goes into a resizable buffer, whose pages can be freed without the garbage collector.

interface Resizable extends ArrayBuffer {
  readonly maxByteLength: number;
  resize(length: number): void;
}

const Resizable = ArrayBuffer as unknown as new (
  length: number,
  options: { maxByteLength: number },
) => Resizable;

/** Up to this size, the allocator's own memory is cheaper than fresh pages. */
const SMALL = 4 * 1024 * 1024;
const STEP = 256 * 1024;
/** The address space reserved for a large body. A body that outgrows it moves to a new buffer. */
const FIRST_RESERVE = 256 * 1024 * 1024;

/**
 * Gathers the chunks that `next` gives. `next` may reuse a chunk's buffer once it is called again.
 * `first` is a chunk that it has already given.
 */
export async function collect(
  next: () => Promise<Uint8Array | undefined>,
  first?: Uint8Array,
): Promise<Uint8Array> {
  let store: Uint8Array = new Uint8Array(0);
  let length = 0;
  try {
    for (let chunk = first ?? (await next()); chunk !== undefined; chunk = await next()) {
      if (length + chunk.length > store.length) store = grow(store, length + chunk.length);
      store.set(chunk, length);
      length += chunk.length;
    }
  } catch (error) {
    release(store);
    throw error;
  }
  return store.subarray(0, length);
}

function grow(store: Uint8Array, needed: number): Uint8Array {
  let buffer: ArrayBuffer;
  if (needed <= SMALL) {
    buffer = new ArrayBuffer(Math.max(needed, Math.min(SMALL, store.length * 4)));
  } else {
    const room = Math.ceil(needed / STEP) * STEP;
    const old = store.buffer as Resizable;
    if (isLarge(store) && room <= old.maxByteLength) {
      old.resize(room);
      return new Uint8Array(old, 0, room);
    }
    buffer = new Resizable(room, { maxByteLength: Math.max(FIRST_RESERVE, room * 2) });
  }
  const larger = new Uint8Array(buffer, 0, buffer.byteLength);
  drain(store, (piece, offset) => larger.set(piece, offset));
  return larger;
}

/** Whether `collect` gave these bytes in a buffer that `drain` and `release` can free. */
export function isLarge(bytes: Uint8Array): boolean {
  return (bytes.buffer as { resizable?: boolean }).resizable === true;
}

/**
 * Passes each piece of `bytes` to `copy`, last first. A large body's buffer shrinks after each
 * piece, so it is never held twice.
 */
export function drain(bytes: Uint8Array, copy: (piece: Uint8Array, offset: number) => void): void {
  if (!isLarge(bytes)) {
    copy(bytes, 0);
    return;
  }
  const { buffer, byteOffset } = bytes;
  for (let end = bytes.length; end > 0; end -= SMALL) {
    const start = Math.max(0, end - SMALL);
    copy(new Uint8Array(buffer, byteOffset + start, end - start), start);
    (buffer as Resizable).resize(byteOffset + start);
  }
}

/** Frees a large body. */
export function release(bytes: Uint8Array): void {
  if (isLarge(bytes)) (bytes.buffer as Resizable).resize(0);
}
