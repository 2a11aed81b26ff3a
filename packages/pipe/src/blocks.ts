// Native memory for large bodies. A pipe sends a body that is in a block with no copy.
// crates/pipe/src/block.rs is the other half.

/** A block of native memory as the addon returns it. It mirrors the crate's `node::NativeBlock`. */
export interface NativeBlock {
  /** A header whose first word counts the native end's loans, and then room for the content. */
  memory: ArrayBuffer;
  handle: object;
}

interface PooledBlock extends NativeBlock {
  loans: Int32Array;
  contentStart: number;
  shelf: Shelf;
}

/**
 * A block that a pool has made. A block with no shelf is filled once, is never reused, and is freed
 * by the garbage collector.
 */
export type Block = PooledBlock | { handle: object; shelf: undefined };

/** The blocks of one capacity. */
interface Shelf {
  /** The blocks that JS has given back. Some may still be on loan to the native end. */
  returned: PooledBlock[];
  /** The number of blocks that may still be made. */
  allowance: number;
}

/**
 * The most memory in blocks of one capacity. More would not stay in the CPU's cache, and slow
 * clients could otherwise hold any number of blocks.
 */
const MAX_SHELF_BYTES = 1024 * 1024;
const MIN_SHELF_BLOCKS = 2;
/** The addon takes positions in a block as 32-bit numbers. */
const MAX_KEPT_BYTES = 2 ** 31;

const blocks = new WeakMap<ArrayBufferLike, Block>();

/** Returns the block that `bytes` is a view of, or undefined for ordinary memory. */
export function blockOf(bytes: Uint8Array): Block | undefined {
  return blocks.get(bytes.buffer);
}

/** A bounded supply of blocks. Their views must never reach an app, since blocks are reused. */
export class BlockPool {
  readonly #create: (capacity: number) => NativeBlock | null;
  /** The shelves, indexed by the base-2 logarithm of their blocks' capacity. */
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

  /**
   * Takes back the bytes that `take` returned, which JS must not use afterwards. Returns false if
   * the bytes are not in a block.
   */
  giveBack(bytes: Uint8Array): boolean {
    const block = blocks.get(bytes.buffer);
    if (block?.shelf !== undefined) block.shelf.returned.push(block);
    return block !== undefined;
  }

  /**
   * Copies `bytes` to a block that is never written again, and so can be sent any number of times.
   * Returns undefined if no such block can be made.
   */
  keep(bytes: Uint8Array): Uint8Array | undefined {
    const native = bytes.length > MAX_KEPT_BYTES ? null : this.#create(bytes.length);
    if (native === null) return undefined;
    const { memory, handle } = native;
    blocks.set(memory, { handle, shelf: undefined });
    const copy = new Uint8Array(memory, memory.byteLength - bytes.length);
    copy.set(bytes);
    return copy;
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
