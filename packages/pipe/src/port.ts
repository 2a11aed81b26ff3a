// Carries bytes each way between JavaScript and an addon's thread, with backpressure, on any
// carrier.

import { clearInterval, setInterval } from "node:timers";
import { type Carrier, openPipe } from "./carriers/index.js";
import type { Payload } from "./frames.js";
import { isThenable } from "./later.js";
import { PortLayout } from "./layout.js";
import type { NativeCalls, NativeOptions } from "./native.js";
import type { Pipe } from "./pipe.js";

const { DATA, CREDIT, END, WINDOW, MESSAGE_COST, MAX_MESSAGE } = PortLayout;
const MAX_COUNT = 2 ** 31 - 1;

/** The addon's exported function that calls `Port::open` in Rust. A `Port` calls it once. */
export type Connect = (options: NativeOptions) => { pipe: NativeCalls; close(): void };

/** The options of a `Port`: who takes its messages, and how they are carried. */
export interface PortOptions {
  /**
   * Takes each message from the addon, and owns the bytes unless `borrow` is set. If it returns a
   * promise, the message counts as unread until that settles, which holds the addon back.
   */
  onMessage(bytes: Uint8Array): unknown;
  /**
   * With true, `onMessage` only borrows the bytes, until it returns or its promise settles. A long
   * message's memory is then reused at once, and its array is emptied.
   */
  borrow?: boolean;
  /**
   * By default, the port asks V8 for a minor collection after every 2 MiB of messages. False leaves
   * dead messages to V8's own schedule, which lets 64 MiB of them pile up.
   */
  collectEarly?: boolean;
  /** How the messages are moved. The default is `ring`. */
  carrier?: Carrier;
  /**
   * The size in bytes of each direction's ring, for the `ring` carrier. It must be a power of two,
   * and is 1 MiB by default. A message may be larger than the ring.
   */
  ringSize?: number;
}

/**
 * JS's end of a two-way stream of byte messages with an addon's thread, with backpressure. An open
 * port keeps the process running, unless `unref` is called.
 *
 * @example
 * const port = new Port(addon.connect, {
 *   onMessage: (bytes) => console.log(new TextDecoder().decode(bytes)),
 * });
 * port.send(Buffer.from("hello"));
 * await port.end();
 */
export class Port {
  /**
   * Resolves when the addon has dropped its end and its messages have been handled, or on `close`.
   * Rejects if the addon panicked or left messages unread, or if `onMessage` failed.
   *
   * @example
   * port.closed.catch((error) => console.error("The port failed:", error));
   */
  readonly closed: Promise<void>;
  readonly #pipe: Pipe;
  readonly #onMessage: PortOptions["onMessage"];
  readonly #borrows: boolean;
  readonly #keepAlive: NodeJS.Timeout;
  #closeNative!: () => void;
  #settle!: (failure?: { cause: unknown }) => void;
  #credit: number = WINDOW;
  /** Credit that the addon has earned, saved up to make one message of it. */
  #earned = 0;
  #messagesSent = 0;
  #onDrain: (() => void)[] = [];
  /** The number of promises from `onMessage` that have not settled. */
  #unsettled = 0;
  #whenSettled: (() => void) | undefined;
  /** The reason why nothing more can be sent, or undefined while the port can send. */
  #refusal: string | undefined;

  constructor(
    connect: Connect,
    {
      onMessage,
      borrow = false,
      collectEarly = true,
      carrier = "ring",
      ringSize = 2 * WINDOW,
    }: PortOptions,
  ) {
    if (typeof onMessage !== "function") throw new TypeError("onMessage must be a function");
    this.#onMessage = onMessage;
    this.#borrows = borrow;
    this.#pipe = openPipe(carrier, {
      ringSize,
      borrows: borrow,
      receiver: {
        receive: (kind, _flags, _slot, _generation, value, _text, body) =>
          this.#receive(kind, value, body),
      },
      onBreak: (cause) => this.#finish({ cause }),
      connect: (options) => {
        const { pipe, close } = connect(options);
        this.#closeNative = close;
        return pipe;
      },
    });
    this.#pipe.collectsEarly = collectEarly;
    this.#keepAlive = setInterval(() => {}, MAX_COUNT);
    this.closed = new Promise((resolve, reject) => {
      this.#settle = (failure) => (failure ? reject(failure.cause) : resolve());
    });
  }

  /**
   * Sends a copy of `bytes`, however much is still unread. Returns false if the caller should wait
   * for `drained` before it sends more. Throws once either side has ended.
   *
   * @example
   * if (!port.send(Buffer.from("hello"))) await port.drained();
   */
  send(bytes: Uint8Array): boolean {
    if (!(bytes instanceof Uint8Array)) throw new TypeError("a message must be a Uint8Array");
    this.#assertSendable(bytes.length);
    this.#pipe.send(DATA, 0, 0, 0, 0, "", bytes);
    return this.#charge(bytes.length);
  }

  /**
   * Sends what `fill` writes over `length` zeros, and returns as `send` does. A long message is
   * written straight to the memory that the addon reads, and its array is emptied afterwards.
   * `fill` must be synchronous. If it throws, nothing is sent.
   *
   * @example
   * if (!port.write(64 * 1024, (bytes) => bytes.fill(0xff))) await port.drained();
   */
  write(length: number, fill: (bytes: Uint8Array) => void): boolean {
    if (!Number.isInteger(length) || length < 0)
      throw new RangeError(`a message's length must be a whole number, not ${length}`);
    this.#assertSendable(length);
    this.#pipe.sendInPlace(DATA, length, (bytes) => {
      if (isThenable(fill(bytes)))
        throw new TypeError("fill must write the message before it returns, and cannot be async");
      this.#assertSendable(length);
    });
    return this.#charge(length);
  }

  /**
   * Resolves when the addon has room again, or the port has closed.
   *
   * @example
   * for await (const chunk of createReadStream("input.bin")) {
   *   if (!port.send(chunk)) await port.drained();
   * }
   */
  async drained(): Promise<void> {
    if (this.#credit <= 0) await new Promise<void>((resolve) => this.#onDrain.push(resolve));
  }

  /**
   * Ends the sending side. The addon reads what was sent, and may still answer. Returns `closed`.
   *
   * @example
   * port.send(Buffer.from("last message"));
   * await port.end();
   */
  end(): Promise<void> {
    if (this.#refusal === undefined) this.#pipe.send(END, 0, 0, 0, 0, "", "");
    this.#refusal ??= "end() was called";
    return this.closed;
  }

  /**
   * Closes the port at once, and drops the messages that are on their way.
   *
   * @example
   * signal.addEventListener("abort", () => port.close());
   */
  close(): void {
    this.#finish();
  }

  /**
   * Lets the process exit while the port is still open.
   *
   * @example
   * const port = new Port(addon.connect, { onMessage: (bytes) => console.log(bytes.length) });
   * port.unref();
   */
  unref(): void {
    this.#keepAlive.unref();
  }

  #assertSendable(length: number): void {
    if (this.#refusal !== undefined) throw new Error(`cannot send, as ${this.#refusal}`);
    if (length > MAX_MESSAGE)
      throw new RangeError(`a message of ${length} bytes is over the 1 GiB limit`);
  }

  /** Charges a sent message to the credit. Returns false if the credit is used up. */
  #charge(length: number): boolean {
    this.#messagesSent = (this.#messagesSent + 1) & MAX_COUNT;
    this.#credit -= length + MESSAGE_COST;
    return this.#credit > 0;
  }

  #receive(kind: number, value: number, body: Payload): boolean {
    if (kind === DATA) this.#deliver(typeof body === "string" ? new Uint8Array(0) : body);
    else if (kind === CREDIT) this.#addCredit(value);
    else {
      const unread = (this.#messagesSent - value) & MAX_COUNT;
      const what =
        kind === END ? "the addon has closed its end" : "the addon's thread has panicked";
      const cause = new Error(`${what}, with ${unread} of the messages sent to it unread`);
      this.#refusal = what;
      this.#whenSettled = () => this.#finish(kind === END && unread === 0 ? undefined : { cause });
      if (this.#unsettled === 0) this.#whenSettled();
    }
    return false;
  }

  #deliver(bytes: Uint8Array): void {
    // The length is read first, since `onMessage` may transfer the bytes away.
    const { length } = bytes;
    const result = this.#onMessage(bytes);
    if (isThenable(result)) void this.#consumeAfter(Promise.resolve(result), bytes, length);
    else this.#consume(bytes, length);
  }

  async #consumeAfter(result: Promise<unknown>, bytes: Uint8Array, length: number): Promise<void> {
    this.#unsettled++;
    await result.catch((cause) => this.#finish({ cause }));
    this.#consume(bytes, length);
    if (--this.#unsettled === 0) this.#whenSettled?.();
  }

  #consume(bytes: Uint8Array, length: number): void {
    if (this.#borrows) this.#pipe.giveBack(bytes);
    this.#earned += length + MESSAGE_COST;
    if (this.#earned < WINDOW / 4) return;
    this.#pipe.send(CREDIT, 0, 0, 0, this.#earned, "", "");
    this.#earned = 0;
  }

  #addCredit(credit: number): void {
    this.#credit += credit;
    if (this.#credit > 0) for (const resolve of this.#onDrain.splice(0)) resolve();
  }

  #finish(failure?: { cause: unknown }): void {
    this.#refusal ??= "the port is closed";
    this.#pipe.close();
    this.#closeNative();
    clearInterval(this.#keepAlive);
    this.#addCredit(Number.POSITIVE_INFINITY);
    this.#settle(failure);
  }
}
