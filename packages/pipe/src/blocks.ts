// Native memory for large bodies. A pipe sends a body that is in a block with no copy.
// crates/pipe/src/block.rs is the other half.

/** The crate's `node::NativeBlock`. */
export interface NativeBlock {
  /** A header whose first word counts the native end's loans, and then room for the content. */
  memory: ArrayBuffer;
  handle: object;
}

interface Block extends NativeBlock {
  loans: Int32Array;
  contentStart: number;
  shelf: Shelf;
}

/** The blocks of one capacity. */
interface Shelf {
  /** Those that JS has given back, some of which may be on loan. */
  returned: Block[];
  /** How many more may be made. */
  allowance: number;
}

/** More of one capacity would not stay in the cache, and slow clients could hold any number. */
const MAX_SHELF_BYTES = 1024 * 1024;
const MIN_SHELF_BLOCKS = 2;

const blocks = new WeakMap<ArrayBufferLike, Block>();

/** The handle of the block that `bytes` is a view of, if it is one. */
export function blockHandleOf(bytes: Uint8Array): object | undefined {
  return blocks.get(bytes.buffer)?.handle;
}

/** A bounded supply of blocks. Their views must never reach an app, since each is used again. */
export class BlockPool {
  readonly #create: (capacity: number) => NativeBlock | null;
  /** By the logarithm of their capacity. */
  readonly #shelves: (Shelf | undefined)[] = [];
  /** A block that is never given back makes room for another once it has been collected. */
  readonly #collected = new FinalizationRegistry<Shelf>((shelf) => shelf.allowance++);

  /** `create` is the crate's `node::NativeBlock::new`, as an addon exports it. */
  constructor(create: (capacity: number) => NativeBlock | null) {
    this.#create = create;
  }

  /** Gives `length` bytes to fill, or undefined if no block of their size is free. */
  take(length: number): Uint8Array | undefined {
    const returned = this.#shelves[logOfCapacity(length)]?.returned ?? [];
    for (let index = returned.length - 1; index >= 0; index--) {
      const { loans, memory, contentStart } = returned[index];
      if (Atomics.load(loans, 0) !== 0) continue;
      returned.copyWithin(index, index + 1).pop();
      return new Uint8Array(memory, contentStart, length);
    }
    return undefined;
  }

  /** Takes back what `take` gave, which JS must not use afterwards. False for any other bytes. */
  giveBack(bytes: Uint8Array): boolean {
    const block = blocks.get(bytes.buffer);
    block?.shelf.returned.push(block);
    return block !== undefined;
  }

  /** Adds a block that fits `length` bytes, unless there are as many as the bound allows. */
  grow(length: number): void {
    const log = logOfCapacity(length);
    const capacity = 2 ** log;
    this.#shelves[log] ??= {
      returned: [],
      allowance: Math.max(MIN_SHELF_BLOCKS, MAX_SHELF_BYTES / capacity),
    };
    const shelf = this.#shelves[log];
    if (shelf.allowance === 0) return;
    shelf.allowance--;
    const native = this.#create(capacity);
    if (native === null) return;
    const { memory, handle } = native;
    const loans = new Int32Array(memory, 0, 1);
    const block = { memory, handle, loans, contentStart: memory.byteLength - capacity, shelf };
    blocks.set(memory, block);
    this.#collected.register(memory, shelf);
    shelf.returned.push(block);
  }
}

function logOfCapacity(length: number): number {
  return 32 - Math.clz32(length - 1);
}
