// What every carrier shares: messages to frames and back, attachments, and the turn.

import { AsyncResource } from "node:async_hooks";
import { attach, borrowBody, takeBody, takeText } from "./attachments.js";
import { Batch } from "./batch.js";
import { FrameBuffer, frameLength, type Payload } from "./frames.js";
import { collectIfDue, noteAllocation, noteRelease } from "./garbage.js";
import { afterMicrotasks, lastAfterMicrotasks } from "./later.js";
import { Flag, HEADER_BYTES } from "./layout.js";
import type { NativeCalls, NativeOptions } from "./native.js";

/** The code to which a pipe delivers its messages, in the async context that opened the pipe. */
export interface Receiver {
  /**
   * Takes a message, and owns its text and body. Returning true lets promise jobs run before the
   * next message, as Node does between two of its callbacks. Promise jobs always run between two
   * messages for the same slot. A throw breaks the pipe.
   */
  receive(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean;
  /** Called when every waiting message has been received, just before the answers are flushed. */
  endTurn?(): void;
}

/** The options of `openPipe`: how to reach the addon, and where its messages go. */
export interface PipeOptions {
  /** Has the addon open its end. */
  connect(options: NativeOptions): NativeCalls;
  receiver: Receiver;
  /** Called when the receiver has thrown. A message may be lost, so the pipe has closed. */
  onBreak(error: unknown): void;
  /** The size in bytes of each ring, as a power of two. Only the `ring` carrier uses it. */
  ringSize: number;
  /** Whether the receiver passes each body to `giveBack`, and transfers none. */
  borrows?: boolean;
}

/**
 * The longest text or body that goes inside a frame. Above this, a native call costs less than the
 * copies into and out of the frame.
 */
export const INLINE_LIMIT = 12 * 1024;

const TRANSFERRED_DRAFT = "a message's buffer was transferred before it could be sent";

/** The size of `#stretchOfSlot`. Slots that share an entry cost only a needless pause. */
const SLOT_ENTRIES = 1024;

/**
 * JS's end of an ordered, two-way stream of messages with an addon. Each carrier is a subclass. A
 * pipe belongs to the thread that opened it, and has no flow control. Closing it stops only JS's
 * end, so its owner must close the native end too.
 */
export abstract class Pipe {
  /** How often each side has had to wake the other. */
  readonly wakeups = { ofJs: 0, ofNative: 0 };
  /** Called after each turn that read any messages, with their number and their frames' size. */
  onBatch: ((messages: number, bytes: number) => void) | undefined;
  /**
   * Whether to ask V8 for a minor collection after every 2 MiB of received bodies. The collections
   * affect the whole thread.
   */
  collectsEarly = false;
  /**
   * Whether other threads keep every processor core busy, so that the native end has no core to
   * itself wherever it runs.
   */
  hasNoSpareCore = false;
  protected readonly calls: NativeCalls;
  readonly #receiver: Receiver;
  readonly #onBreak: (error: unknown) => void;
  readonly #inlineLimit: number;
  readonly #takeBody: typeof takeBody;
  /** The receiver runs in the async context that opened the pipe, whoever has caused a turn. */
  readonly #scope = new AsyncResource("HandoffPipe", { requireManualDestroy: true });
  #isClosed = false;
  #flushIsScheduled = false;
  /** The number of turns that were asked for and have not ended. Above 0, a turn is under way. */
  #turnsDue = 0;
  readonly #batch = new Batch(() => !this.hasNoSpareCore && this.calls.hasOwnCore());
  #frames = FrameBuffer.allocate(0);
  #offset = 0;
  #end = 0;
  #messagesRead = 0;
  #bytesRead = 0;
  /** The number of the current stretch, which is a run of messages with no promise job between. */
  #stretch = 0;
  /** The last stretch in which each slot had a message. */
  readonly #stretchOfSlot = new Uint16Array(SLOT_ENTRIES);

  constructor(options: PipeOptions, native: Omit<NativeOptions, "doorbell">) {
    this.#receiver = options.receiver;
    this.#onBreak = options.onBreak;
    this.#inlineLimit = native.inlineLimit;
    this.#takeBody = options.borrows ? borrowBody : takeBody;
    const doorbell = (): void => {
      this.wakeups.ofJs++;
      this.turn();
    };
    this.calls = options.connect({ ...native, doorbell });
  }

  /** Sends a message. Its body is copied before this returns, or lent if it is in a block. */
  send(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void {
    if (this.#isClosed) return;
    const limit = this.#inlineLimit;
    if (text.length > limit) {
      this.calls.attachBytes(Buffer.from(text, "latin1"));
      flags |= Flag.TEXT_ATTACHED;
      text = "";
    }
    let bodyBytes = body.length;
    if (typeof body === "string" && bodyBytes <= limit) {
      bodyBytes = bodyBytes * 3 <= limit ? bodyBytes * 3 : Buffer.byteLength(body);
    }
    if (bodyBytes > limit) {
      if (attach(this.calls, body)) this.#batch.noteAttachment(bodyBytes);
      flags |= Flag.BODY_ATTACHED;
      body = "";
      bodyBytes = 0;
    }
    this.#batch.noteAnswer();
    const room = frameLength(text.length + bodyBytes);
    this.write(room, kind | (flags << 8), slot, generation, value, text, body);
  }

  /**
   * Sends a message whose body `fill` writes over `length` zeros. A long body is native memory,
   * which crosses with no copy. If `fill` throws, nothing is sent.
   */
  sendInPlace(kind: number, length: number, fill: (body: Uint8Array) => void): void {
    if (length <= this.#inlineLimit) {
      const body = new Uint8Array(length);
      fill(body);
      if (body.length < length) throw new Error(TRANSFERRED_DRAFT);
      this.send(kind, 0, 0, 0, 0, "", body);
      return;
    }
    const draft = this.calls.beginDraft(length);
    fill(new Uint8Array(draft));
    if (draft.byteLength < length) throw new Error(TRANSFERRED_DRAFT);
    if (this.#isClosed) return;
    this.calls.attachDraft(draft);
    this.#batch.noteAttachment(length);
    this.send(kind, Flag.BODY_ATTACHED, 0, 0, 0, "", "");
  }

  /** Frees a long received body without the garbage collector. The array is empty afterwards. */
  giveBack(body: Uint8Array): void {
    if (body.length <= this.#inlineLimit) return;
    noteRelease(body.length);
    this.calls.detach(body.buffer);
  }

  /** Makes sure that the native end will see what was sent. The pipe soon does this unasked too. */
  flush(): void {
    if (!this.#isClosed) this.announce();
  }

  /** Lets the native end see what was sent when it next looks, but does not wake it. */
  publish(): void {}

  /** Flushes as `flush` does, and has a native end on this thread run before the call returns. */
  flushNow(): void {
    const wakeups = this.wakeups.ofNative;
    this.flush();
    // A native end on this thread counts as awake, but runs only when it is called.
    if (wakeups === this.wakeups.ofNative && !this.#isClosed) this.calls.wake();
  }

  /** Closes JS's end. Nothing is sent or received afterwards. */
  close(): void {
    if (!this.#isClosed) this.#scope.emitDestroy();
    this.#isClosed = true;
  }

  /** Begins a turn's reading: calls `read` with the first frames that wait. */
  protected abstract beginReading(): void;

  /** Called when the frames given to `read` are used up. Returns true if it has given more. */
  protected readMore(): boolean {
    return false;
  }

  /** Writes a frame of at most `room` bytes. */
  protected abstract write(
    room: number,
    tag: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): void;

  /** Tells the native end of what was written. */
  protected announce(): void {}

  protected read(frames: FrameBuffer, offset: number, end: number): void {
    this.#frames = frames;
    this.#offset = offset;
    this.#end = end;
    this.#bytesRead += end - offset;
  }

  protected get isClosed(): boolean {
    return this.#isClosed;
  }

  protected get flushIsDue(): boolean {
    return this.#turnsDue > 0 || this.#flushIsScheduled;
  }

  /**
   * Flushes once the current callback and its promise jobs have run, so that no later callback can
   * delay the flush.
   */
  protected flushSoon(): void {
    if (this.flushIsDue) return;
    this.#flushIsScheduled = true;
    afterMicrotasks(this.#flushNow);
  }

  /** Receives the waiting messages, and then flushes the answers that were sent meanwhile. */
  protected turn(): void {
    if (this.#turnsDue++ === 0) this.#scope.runInAsyncScope(this.#run, this, true);
  }

  readonly #flushNow = (): void => {
    this.#flushIsScheduled = false;
    this.flush();
  };

  readonly #resume = (): void => this.#run(false);

  #run(isNew: boolean): void {
    this.#stretch = (this.#stretch + 1) & 0xffff;
    try {
      for (; !this.#isClosed; isNew = true) {
        if (isNew) {
          this.#batch.begin();
          this.beginReading();
        }
        do {
          if (this.#deliver()) continue;
          // An answer that the receiver has put off must not wait behind the next message.
          lastAfterMicrotasks(this.#resume);
          return;
        } while (!this.#isClosed && this.readMore());
        if (this.#messagesRead > 0) this.onBatch?.(this.#messagesRead, this.#bytesRead);
        this.#messagesRead = 0;
        this.#bytesRead = 0;
        this.#receiver.endTurn?.();
        this.flush();
        if (--this.#turnsDue === 0) return;
      }
    } catch (error) {
      this.close();
      this.#onBreak(error);
    }
  }

  /** Copies each frame out for the receiver. Returns false if promise jobs must run first. */
  #deliver(): boolean {
    const frames = this.#frames;
    const { bytes, words } = frames;
    while (this.#offset < this.#end && !this.#isClosed) {
      const word = this.#offset >> 2;
      const tag = words[word];
      if (tag === 0) break;
      const slot = words[word + 1];
      if (this.#stretchOfSlot[slot & (SLOT_ENTRIES - 1)] === this.#stretch) return false;
      this.#stretchOfSlot[slot & (SLOT_ENTRIES - 1)] = this.#stretch;
      const flags = tag >> 8;
      const textStart = this.#offset + HEADER_BYTES;
      const bodyStart = textStart + words[word + 4];
      const bodyEnd = bodyStart + words[word + 5];
      const length = frameLength(bodyEnd - textStart);
      this.#offset += length;
      // A turn with only one message never reads the clock.
      const isAlone = this.#messagesRead === 0 && this.#offset >= this.#end;
      if (!isAlone && this.#batch.isDue(this.#bytesRead)) {
        this.flushNow();
        this.#batch.beginNow();
      }
      this.#batch.noteMessage(length);

      let text = "";
      if (flags & Flag.TEXT_ATTACHED) text = takeText(this.calls);
      else if (bodyStart > textStart) text = bytes.latin1Slice(textStart, bodyStart);
      let body: Payload = "";
      if (flags & Flag.BODY_ATTACHED) {
        if (this.collectsEarly) collectIfDue();
        body = this.#takeBody(this.calls);
        noteAllocation(body.length);
      } else if (flags & Flag.ASCII) {
        body = bytes.latin1Slice(bodyStart, bodyEnd);
      } else if (bodyEnd > bodyStart) {
        if (this.collectsEarly) collectIfDue();
        body = frames.copyOut(bodyStart, bodyEnd);
        noteAllocation(body.length);
      }

      this.#messagesRead++;
      const generation = words[word + 2];
      const value = words[word + 3];
      if (this.#receiver.receive(tag & 0xff, flags, slot, generation, value, text, body))
        return false;
    }
    return true;
  }
}
