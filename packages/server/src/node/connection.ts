// Joins one of the core's tunnels to its socket, and to the parser that node:http put on that.

import { AsyncResource } from "node:async_hooks";
import type { AddressInfo } from "node:net";
import { constants } from "node:os";

import { afterMicrotasks, nextTick, type Payload } from "handoff-pipe";
import { Queue } from "../stream/queue.js";
import type { Stream, StreamListener } from "../stream/stream.js";
import { Kind, Mark, Part, Window } from "../wire/layout.js";
import { Output } from "./output.js";
import { RequestFeeder } from "./requests.js";
import { type Clock, ResponseMarks } from "./response-marks.js";
import type { CoreSocket, SocketOwner } from "./socket.js";

/** How much input may wait for a socket that is paused. */
const WINDOW = 256 * 1024;
/** In the place of a `Part`: bytes that are not split, and the input's end. */
const [RAW, INPUT_END] = [-1, -2];

export type Fallback = "upgrade" | "unusual" | "slow" | "raw";

const FALLBACKS: Record<number, Fallback> = {
  [Part.StopAtUpgrade]: "upgrade",
  [Part.StopAtHead]: "unusual",
  [Part.StopAtChunk]: "unusual",
  [Part.StopAfterChunk]: "unusual",
  [Part.StopAfterClose]: "unusual",
  [Part.StopAtSlowHead]: "slow",
};

export interface ConnectionOwner extends Clock {
  /** There is a log or a trace, for which the core must be told where responses begin and end. */
  readonly marksResponses: boolean;
  onFallback(cause: Fallback): void;
  onDestroy(): void;
  setRef(connection: Connection, keepsProcess: boolean): void;
}

export interface Ends {
  local: Partial<AddressInfo>;
  peer: Partial<AddressInfo>;
}

export class Connection implements StreamListener, SocketOwner {
  readonly output: Output;
  readonly local: Partial<AddressInfo>;
  readonly peer: Partial<AddressInfo>;
  readonly socket: CoreSocket;
  bytesRead = 0;
  readonly #owner: ConnectionOwner;
  readonly #stream: Stream;
  readonly #feeder = new RequestFeeder();
  /** What came while the socket was paused. */
  readonly #held = new Queue<[part: number, flags: number, text: string, body: Payload]>();
  #isFull = false;
  /** A body has been given, and its end waits for the jobs that this has queued. */
  #isCompleting = false;
  #inputHasEnded = false;
  #wantsRef = true;
  #earned = 0;
  readonly #marks: ResponseMarks | undefined;

  constructor(
    owner: ConnectionOwner,
    stream: Stream,
    { local, peer }: Ends,
    makeSocket: (owner: SocketOwner) => CoreSocket,
  ) {
    this.#owner = owner;
    this.#stream = stream;
    this.output = new Output(stream);
    this.#marks = owner.marksResponses ? new ResponseMarks(owner, this.output) : undefined;
    this.local = local;
    this.peer = peer;
    this.socket = makeSocket(this);
    stream.listener = this;
  }

  /** Call once the server's `connection` listeners have had the socket. */
  start(): void {
    const { socket } = this;
    if (socket.destroyed) return;
    // Whoever listens beside node:http wants the bytes as they came.
    const isShared = socket.listenerCount("data") > 1 || socket.listenerCount("readable") > 0;
    const mostLines = Math.min(Math.max(0, socket.parser?.maxHeaderPairs ?? 0) >> 1, 2 ** 20);
    if (socket.parser && !isShared) this.output.mark(Mark.Split, mostLines);
    else this.#owner.onFallback("raw");
    socket.on("resume", () => this.#deliverHeld());
    this.#stream.signal(Kind.Credit, WINDOW);
  }

  onPart(part: number, flags: number, text: string, body: Payload): boolean {
    this.bytesRead += text.length + body.length;
    this.socket.noteActivity();
    if (this.#held.length === 0 && !this.#mustHold(part)) this.#deliver(part, flags, text, body);
    else this.#held.push([part, flags, text, body]);
    return true;
  }

  onData(body: Payload, _value: number, isLast: boolean): boolean {
    if (body.length > 0) this.onPart(RAW, 0, "", body);
    if (isLast) this.onPart(INPUT_END, 0, "", "");
    return true;
  }

  onWritten(): void {
    this.socket.noteActivity();
    this.output.onWritten(callBack);
    if (this.#inputHasEnded) this.#updateRef();
  }

  onDrain(): void {}

  onAbort(): void {
    const details = { errno: -constants.errno.ECONNRESET, code: "ECONNRESET", syscall: "read" };
    this.socket.destroy(Object.assign(new Error("read ECONNRESET"), details));
  }

  onRead(): void {
    this.#isFull = false;
    if (this.#held.length > 0) nextTick(() => this.#deliverHeld());
  }

  beforeSend(): void {
    if (this.#inputHasEnded) nextTick(() => this.#updateRef());
    this.#marks?.beforeSend(this.socket._httpMessage);
  }

  onDestroy(): void {
    this.#stream.abort();
    this.#marks?.onDestroy();
    while (this.#held.shift());
    const error = Object.assign(new Error("write ECANCELED"), {
      code: "ECANCELED",
      syscall: "write",
    });
    for (const { scope, callback } of this.output.abandon())
      nextTick(() => scope.runInAsyncScope(callback, undefined, error));
    this.#owner.onDestroy();
  }

  setRef(keepsProcess: boolean): void {
    this.#wantsRef = keepsProcess;
    this.#updateRef();
  }

  /** As in libuv, a socket that neither reads nor writes does not keep the process. */
  #updateRef(): void {
    this.#owner.setRef(this, this.#wantsRef && (!this.#inputHasEnded || this.output.awaitsReceipt));
  }

  /** Raw bytes wait in the socket's own buffer, up to its limit. */
  #mustHold(part: number): boolean {
    return this.#isCompleting || (part < 0 ? this.#isFull : this.socket.isPaused());
  }

  #deliverHeld(): void {
    for (let next = this.#held.peek(); next && !this.#mustHold(next[0]); next = this.#held.peek()) {
      this.#held.shift();
      this.#deliver(...next);
    }
  }

  #deliver(part: number, flags: number, text: string, body: Payload): void {
    this.#earned += text.length + body.length + Window.CHUNK_COST;
    if (this.#earned >= WINDOW / 4) {
      this.#stream.signal(Kind.Credit, this.#earned);
      this.#earned = 0;
    }
    if (part === Part.Request || part === Part.Head) this.#marks?.beginRequest(flags);
    this.#marks?.enter();
    try {
      // A scope of its own, or what one handler enters in an AsyncLocalStorage would reach the next.
      const scope = new AsyncResource("HandoffRequest");
      scope.runInAsyncScope(this.#feed, this, part, flags, text, body);
    } catch (error) {
      throwUncaught(error);
    }
    this.#marks?.leave();
  }

  /** Node's parser lets ticks run after a body's bytes, so a reader sees those ahead of the end. */
  readonly #complete = (): void => {
    this.#isCompleting = false;
    if (this.socket.parser) this.#feeder.complete(this.socket.parser);
    this.#deliverHeld();
  };

  #feed(part: number, flags: number, text: string, body: Payload): void {
    const { socket } = this;
    if (part === INPUT_END) {
      this.#inputHasEnded = true;
      this.#updateRef();
      socket.push(null);
      socket.read(0);
    } else if (part === RAW) {
      const { buffer, byteOffset, length } = body as Uint8Array;
      this.#isFull = !socket.push(Buffer.from(buffer, byteOffset, length));
    } else if (socket.parser) {
      const { parser } = socket;
      if (part >= Part.StopAtHead && part in FALLBACKS) this.#owner.onFallback(FALLBACKS[part]);
      if (!this.#feeder.feed(parser, part, flags, text, body)) return;
      this.#isCompleting = body.length > 0;
      if (this.#isCompleting) afterMicrotasks(this.#complete);
      else this.#feeder.complete(parser);
    }
  }
}

function callBack({
  scope,
  callback,
}: {
  scope: AsyncResource;
  callback: (error: null) => void;
}): void {
  try {
    scope.runInAsyncScope(callback, undefined, null);
  } catch (error) {
    throwUncaught(error);
  }
}

/** An app's throw is the process's to handle, and must not break the pipe. */
export function throwUncaught(error: unknown): void {
  nextTick(() => {
    throw error;
  });
}
