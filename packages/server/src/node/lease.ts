// A connection whose reading is lent to the core.
//
// The socket and its handle stay Node's own, so writes, backpressure, timeouts and options are
// Node's too. Only the handle's `readStart` and `readStop` lead elsewhere. Whoever needs the handle
// for itself, as a TLSSocket or `child.send` does, gets the reading back with no byte lost.

import { Socket } from "node:net";
import { getSystemErrorMap } from "node:util";
import { type Chunk, type InflowOwner, type ReadTimes, SocketInput } from "./inflow.js";
import { type Handle, type HttpSocket, symbolOf } from "./internals.js";

/** Names a lease to the core. */
export interface LeaseId {
  slot: number;
  generation: number;
}

/** What a lease needs of the core. */
export interface Reader {
  /**
   * Lends a socket to the core, and asks for the first read. Returns undefined if the core cannot
   * read this socket.
   */
  begin(lease: Lease, descriptor: number): LeaseId | undefined;
  readMore(id: LeaseId): void;
  /**
   * Takes a socket back, and returns what the core read past the first `seen` bytes. The core has
   * let go of the socket when this returns.
   */
  end(id: LeaseId, seen: number): Buffer | null;
  unacknowledged(id: LeaseId): number;
  /** Adds one to the count of sockets that keep the process alive, or with -1 takes one away. */
  holdProcess(change: 1 | -1): void;
}

/** Who reads the socket. Nobody does until the server's `connection` listeners have had it. */
type State = "accepting" | "core" | "node" | "closed";

const LEASE = Symbol("handoff.lease");
type Lent = Handle & { [LEASE]: Lease };

let ownerKey: symbol | undefined;

/**
 * Has the core read one of Node's sockets, by giving the socket's handle a new prototype. The
 * handle holds the lease. The core stops reading for good when the handle closes, or when
 * `giveBack` returns the reading to libuv.
 */
export class Lease implements InflowOwner {
  times: ReadTimes | undefined;
  readonly inflow: SocketInput;
  readonly #reader: Reader;
  readonly #handle: Handle;
  readonly #descriptor: number;
  /** The handle's own methods. */
  readonly #libuv: Handle;
  #socket: HttpSocket | undefined;
  #state: State = "accepting";
  /** The core's name for this lease, while the core has the socket. */
  #id: LeaseId | undefined;
  /** The number of bytes that JS has received under `#id`. */
  #seen = 0;
  #isAwaitingInput = false;
  #hasRef = true;
  #holdsProcess = false;

  /** Call this before Node makes the handle's socket, and `open` once Node has announced it. */
  constructor(reader: Reader, handle: Handle, descriptor: number) {
    this.#reader = reader;
    this.#handle = handle;
    this.#descriptor = descriptor;
    this.#libuv = Object.getPrototypeOf(handle);
    this.inflow = new SocketInput(handle, this);
    Object.setPrototypeOf(handle, Lease.#prototypeOver(this.#libuv))[LEASE] = this;
  }

  /** The handle's socket, or undefined if Node has refused the client. */
  get socket(): HttpSocket | undefined {
    ownerKey ??= symbolOf(this.#handle, "owner_symbol");
    this.#socket ??= Reflect.get(this.#handle, ownerKey);
    return this.#socket;
  }

  open(): void {
    if (this.#state !== "accepting") return;
    if (this.socket?._handle !== this.#handle) {
      this.#detach();
      return;
    }
    this.#state = "core";
    Object.defineProperty(this.socket, "_handle", Lease.#WATCHED_HANDLE);
    if (this.inflow.isReading) this.inflow.start();
  }

  onInput(chunk: Chunk): void {
    this.#isAwaitingInput = false;
    this.#seen += chunk.length;
    this.inflow.hold(chunk);
    this.inflow.deliver();
    this.#updateHold();
  }

  /** `errno` is libuv's, or 0 for an ordinary end. */
  onEnd(errno: number): void {
    this.#isAwaitingInput = false;
    this.inflow.holdEnd(errno === 0 ? undefined : readError(errno));
    this.inflow.deliver();
    this.#updateHold();
  }

  demand(): void {
    if (this.#state === "node") this.#libuv.readStart.call(this.#handle);
    if (this.#state !== "core" || this.#isAwaitingInput) return;
    if (this.#id === undefined) this.#id = this.#reader.begin(this, this.#descriptor);
    else this.#reader.readMore(this.#id);
    if (this.#id === undefined) this.giveBack();
    else this.#isAwaitingInput = true;
    this.#updateHold();
  }

  pass(bytes: Buffer): void {
    const socket = this.socket as HttpSocket;
    socket._unrefTimer();
    if (socket.push(bytes) || socket.destroyed) return;
    this.#handle.reading = false;
    this.#handle.readStop();
  }

  finish(error: Error | undefined): void {
    const socket = this.socket as HttpSocket;
    if (error !== undefined) socket.destroy(error);
    else {
      socket._unrefTimer();
      socket.push(null);
      socket.read(0);
    }
  }

  unacknowledged(): number {
    return this.#id === undefined ? 0 : this.#reader.unacknowledged(this.#id);
  }

  /** Returns the reading to libuv for good. What the core had read ahead is delivered first. */
  giveBack(): void {
    if (this.#state === "node" || this.#state === "closed") return;
    this.#state = "node";
    this.#recall();
    const { inflow, socket } = this;
    // A TLSSocket takes its first bytes from the buffer of the socket that it wraps.
    if (!socket?.readableFlowing) for (const bytes of inflow.takeHeld()) socket?.push(bytes);
    if (inflow.isReading) inflow.start();
  }

  #stop(): void {
    this.inflow.stop();
    if (this.#state === "node") this.#libuv.readStop.call(this.#handle);
    // Input that comes during a pause must stay in the kernel, in case another process gets the
    // socket.
    else if (this.#isAwaitingInput) this.#recall();
  }

  /** Gives up the lease because the handle has left its socket, for another process or thread. */
  #detach(): void {
    this.inflow.stop();
    this.giveBack();
  }

  #close(): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.#recall();
    this.inflow.close();
  }

  #recall(): void {
    const unseen = this.#id && this.#reader.end(this.#id, this.#seen);
    if (unseen) this.inflow.hold(unseen);
    this.#id = undefined;
    this.#seen = 0;
    this.#isAwaitingInput = false;
    this.#updateHold();
  }

  #setRef(hasRef: boolean): void {
    this.#hasRef = hasRef;
    this.#libuv[hasRef ? "ref" : "unref"].call(this.#handle);
    this.#updateHold();
  }

  /** As in libuv, a socket keeps the process only while it waits for input. */
  #updateHold(): void {
    const holds = this.#isAwaitingInput && this.#hasRef;
    if (holds !== this.#holdsProcess) this.#reader.holdProcess(holds ? 1 : -1);
    this.#holdsProcess = holds;
  }

  /** Watches a socket's `_handle` property, which Node clears when it sends the handle away. */
  static readonly #WATCHED_HANDLE: PropertyDescriptor = {
    configurable: true,
    get: Object.getOwnPropertyDescriptor(Socket.prototype, "_handle")?.get,
    set(this: HttpSocket, handle: Handle | null): void {
      const lease = (this._handle as Lent | null)?.[LEASE];
      if (lease !== undefined && handle !== this._handle) lease.#detach();
      Reflect.set(Socket.prototype, "_handle", handle, this);
    },
  };

  /** The prototypes for leased handles, keyed by the prototype of libuv's TCP or pipe handles. */
  static readonly #prototypes = new Map<Handle, object>();

  static #prototypeOver(libuv: Handle): object {
    const known = Lease.#prototypes.get(libuv);
    if (known !== undefined) return known;
    const members: ThisType<Lent> & Partial<Handle> = {
      readStart(): number {
        this[LEASE].inflow.start();
        return 0;
      },
      readStop(): number {
        this[LEASE].#stop();
        return 0;
      },
      ref(): void {
        this[LEASE].#setRef(true);
      },
      unref(): void {
        this[LEASE].#setRef(false);
      },
      close(done): void {
        this[LEASE].#close();
        libuv.close.call(this, done);
      },
      reset(done): number {
        this[LEASE].#close();
        return libuv.reset?.call(this, done) ?? 0;
      },
      get bytesRead(): number {
        return this[LEASE].inflow.bytesRead + Reflect.get(libuv, "bytesRead", this);
      },
      // Node asks this just before its C++ takes a handle over.
      get isStreamBase(): boolean {
        if (this[LEASE].inflow.hidesHandle) return false;
        this[LEASE].giveBack();
        return true;
      },
    };
    Lease.#prototypes.set(libuv, Object.setPrototypeOf(members, libuv));
    return members;
  }
}

function readError(errno: number): Error {
  // On Windows the number is Winsock's, which libuv does not know.
  const [code] = getSystemErrorMap().get(errno) ?? ["ECONNRESET"];
  return Object.assign(new Error(`read ${code}`), { errno, code, syscall: "read" });
}
