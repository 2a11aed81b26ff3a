// The bytes of every transfer: one block that does not compress, over and over.
// crates/lab/src/pattern.rs makes the same. The pages import this too.

export const BLOCK: Uint8Array<ArrayBuffer> = new Uint8Array(1024 * 1024);
for (let index = 0, state = 1; index < BLOCK.length; index++) {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  BLOCK[index] = state >>> 24;
}

export function* chunksOf(size: number): Generator<Uint8Array<ArrayBuffer>> {
  for (let left = size; left > 0; left -= BLOCK.length) yield BLOCK.subarray(0, left);
}

interface StreamOptions {
  /** Bytes that go before the pattern, and do not count towards its size. */
  first?: Uint8Array;
  onChunk?(bytes: number): void;
}

export function streamOf(
  size: number,
  { first, onChunk }: StreamOptions = {},
): ReadableStream<Uint8Array> {
  const chunks = chunksOf(size);
  return new ReadableStream({
    start(controller): void {
      if (first) controller.enqueue(first);
    },
    pull(controller): void {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
      if (!done) onChunk?.(value.length);
    },
  });
}
