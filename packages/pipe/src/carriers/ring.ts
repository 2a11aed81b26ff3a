// JS's ends of the two rings. crates/pipe/src/ring explains the layout and the parking protocol.

import { FrameBuffer, type Payload } from "../frames.js";
import { inNextTurn } from "../later.js";
import { HEADER_BYTES, RingOffset } from "../layout.js";
import { INLINE_LIMIT, Pipe, type PipeOptions } from "../pipe.js";

const TAIL = RingOffset.TAIL >> 2;
const HEAD = RingOffset.HEAD >> 2;
const READER_PARKED = RingOffset.READER_PARKED >> 2;
const WRITER_PARKED = RingOffset.WRITER_PARKED >> 2;

/**
 * A pipe whose messages cross both ways in shared memory. An end rings the other's doorbell only if
 * the other has parked.
 */
export class RingPipe extends Pipe {
  readonly #capacity: number;
  readonly #inControl: Int32Array;
  readonly #inData: FrameBuffer;
  readonly #outControl: Int32Array;
  readonly #outData: FrameBuffer;
  #inHead = 0;
  /** The position at which the frames that are being read end. */
  #inNextHead = 0;
  /** The position at which this turn's reading ends. */
  #inTail = 0;
  #outTail = 0;
  /** The native end's read position as last loaded. A load costs a cache line from its core. */
  #cachedOutHead = 0;
  /** The tail when the native end was last woken, or found awake. */
  #announcedTail = 0;
  #freedRoom = false;
  /** Whether the next turn of the event loop will look at the ring. */
  #looksAgain = false;
  /** The frames that did not fit in the ring. The pipe's user must bound them, as by credit. */
  #backlog: Uint8Array[] = [];
  #backlogStart = 0;

  constructor(options: PipeOptions) {
    const capacity = options.ringSize;
    const ringBytes = RingOffset.DATA + capacity;
    const memory = new SharedArrayBuffer(2 * ringBytes);
    const inControl = new Int32Array(memory, 0, RingOffset.DATA >> 2);
    inControl[READER_PARKED] = 1;
    // A frame of half the capacity always fits, and holds both a text and a body.
    const inlineLimit = Math.min(INLINE_LIMIT, (capacity / 2 - HEADER_BYTES) / 2);
    super(options, { carrier: "ring", inlineLimit, memory: new Uint8Array(memory) });
    this.#capacity = capacity;
    this.#inControl = inControl;
    this.#inData = new FrameBuffer(memory, RingOffset.DATA, capacity);
    this.#outControl = new Int32Array(memory, ringBytes, RingOffset.DATA >> 2);
    this.#outData = new FrameBuffer(memory, ringBytes + RingOffset.DATA, capacity);
  }

  protected beginReading(): void {
    this.#inTail = Atomics.load(this.#inControl, TAIL);
    this.#readToEdge();
  }

  protected override readMore(): boolean {
    const control = this.#inControl;
    this.#freedRoom ||= this.#inHead !== this.#inNextHead;
    this.#inHead = this.#inNextHead;
    Atomics.store(control, HEAD, this.#inHead);
    if (this.#inHead !== this.#inTail) {
      this.#readToEdge();
      return true;
    }
    this.#lingerOrPark(true);
    return false;
  }

  /** Between two looks the event loop turns, so lingering holds up no timer and no other I/O. */
  #lingerOrPark(hadWork: boolean): void {
    const control = this.#inControl;
    if (this.#looksAgain) return;
    if (!this.calls.lingers(hadWork)) {
      Atomics.store(control, READER_PARKED, 1);
      if (Atomics.load(control, TAIL) === this.#inTail) return;
      // If the native end has already cleared the flag, its doorbell is on the way.
      if (!claimWakeup(control, READER_PARKED)) return;
    }
    this.#looksAgain = true;
    inNextTurn(this.#look);
  }

  readonly #look = (): void => {
    this.#looksAgain = false;
    if (this.isClosed) return;
    if (Atomics.load(this.#inControl, TAIL) === this.#inTail) this.#lingerOrPark(false);
    else this.turn();
  };

  #readToEdge(): void {
    const offset = this.#inHead & (this.#capacity - 1);
    const length = Math.min((this.#inTail - this.#inHead) | 0, this.#capacity - offset);
    this.#inNextHead = (this.#inHead + length) | 0;
    this.read(this.#inData, offset, offset + length);
  }

  protected write(
    room: number,
    tag: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void {
    const offset = this.#backlog.length === 0 ? this.#reserve(room) : -1;
    if (offset >= 0) {
      this.#commit(this.#outData.write(offset, tag, slot, generation, value, text, body));
      if (this.flushIsDue) return;
      Atomics.store(this.#outControl, TAIL, this.#outTail);
      // A native end that is awake looks once more before it parks.
      if (Atomics.load(this.#outControl, READER_PARKED) === 0) {
        this.#announcedTail = this.#outTail;
        return;
      }
    } else {
      const frame = FrameBuffer.allocate(room);
      const length = frame.write(0, tag, slot, generation, value, text, body);
      this.#backlog.push(frame.bytes.subarray(0, length));
    }
    this.flushSoon();
  }

  override publish(): void {
    if (this.#announcedTail !== this.#outTail) Atomics.store(this.#outControl, TAIL, this.#outTail);
  }

  protected override announce(): void {
    if (this.#backlog.length > 0) this.#moveBacklog();
    // The tail is published only once for each batch, since the store costs a memory fence.
    this.publish();
    const hasWork =
      this.#announcedTail !== this.#outTail && claimWakeup(this.#outControl, READER_PARKED);
    const wantsRoom = this.#freedRoom && claimWakeup(this.#inControl, WRITER_PARKED);
    this.#announcedTail = this.#outTail;
    this.#freedRoom = false;
    if (hasWork || wantsRoom) {
      this.wakeups.ofNative++;
      this.calls.wake();
    }
  }

  #moveBacklog(): void {
    Atomics.store(this.#outControl, WRITER_PARKED, 1);
    while (this.#backlogStart < this.#backlog.length) {
      const frame = this.#backlog[this.#backlogStart];
      const offset = this.#reserve(frame.length);
      if (offset < 0) break;
      this.#outData.bytes.set(frame, offset);
      this.#commit(frame.length);
      this.#backlogStart++;
    }
    // Dropping sent frames only when they are half of the list keeps this linear.
    if (this.#backlogStart * 2 >= this.#backlog.length) {
      this.#backlog = this.#backlog.slice(this.#backlogStart);
      this.#backlogStart = 0;
    }
  }

  /** Returns the offset of `length` contiguous free bytes, or -1 if the ring has no such room. */
  #reserve(length: number): number {
    const offset = this.#outTail & (this.#capacity - 1);
    const untilEnd = this.#capacity - offset;
    const skipped = length > untilEnd ? untilEnd : 0;
    if (this.#free() < skipped + length) {
      this.#cachedOutHead = Atomics.load(this.#outControl, HEAD);
      if (this.#free() < skipped + length) return -1;
    }
    if (skipped === 0) return offset;
    this.#outData.words[offset >> 2] = 0;
    this.#outTail = (this.#outTail + skipped) | 0;
    return 0;
  }

  #commit(length: number): void {
    this.#outTail = (this.#outTail + length) | 0;
  }

  #free(): number {
    return this.#capacity - ((this.#outTail - this.#cachedOutHead) | 0);
  }
}

/**
 * Clears an end's parked flag, and returns whether it was set. Whoever clears the flag must make
 * sure that the parked end runs.
 */
function claimWakeup(control: Int32Array, flag: number): boolean {
  return Atomics.load(control, flag) !== 0 && Atomics.exchange(control, flag, 0) !== 0;
}
