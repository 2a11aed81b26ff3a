// A `net.Socket`, or a `tls.TLSSocket`, whose I/O is a connection of the core's and not libuv's.

import { type AddressInfo, Socket, type SocketConstructorOpts } from "node:net";
import type { DuplexOptions } from "node:stream";
import { TLSSocket } from "node:tls";
import type { Payload } from "handoff-pipe";
import { Mark } from "../wire/layout.js";
import { IdleTimer } from "./idle-timer.js";
import type { HttpSocket } from "./internals.js";
import type { Encoding, Output, WriteCallback } from "./output.js";

/** What a socket needs of its connection. */
export interface SocketOwner {
  readonly output: Output;
  readonly local: Partial<AddressInfo>;
  readonly peer: Partial<AddressInfo>;
  readonly bytesRead: number;
  beforeSend(): void;
  onRead(): void;
  onDestroy(): void;
  setRef(keepsProcess: boolean): void;
}

export interface CoreSocket extends HttpSocket {
  noteActivity(): void;
}

type Options = SocketConstructorOpts & DuplexOptions;
type SocketClass = new (owner: SocketOwner, options: Options) => CoreSocket;

function onCore(Base: typeof Socket): SocketClass {
  return class OnCore extends Base {
    declare _writableState: HttpSocket["_writableState"];
    readonly #owner: SocketOwner;
    readonly #output: Output;
    readonly #idle = new IdleTimer(() => this.emit("timeout"));

    constructor(owner: SocketOwner, options: Options) {
      super(options);
      this.#owner = owner;
      this.#output = owner.output;
    }

    noteActivity(): void {
      this.#idle.noteActivity();
    }

    /** While the client keeps up, a small write skips `Writable`, as if the kernel had taken it. */
    override write(
      data: Payload,
      second?: Encoding | WriteCallback,
      third?: WriteCallback,
    ): boolean {
      const output = this.#output;
      const state = this._writableState;
      const encoding = typeof second === "function" ? undefined : second;
      const callback = typeof second === "function" ? second : third;
      const isSimple =
        (typeof data === "string" ? isCommon(encoding) : data instanceof Uint8Array) &&
        state.length === 0 &&
        !state.ending &&
        output.hasRoom &&
        output.gatheredBytes + data.length < this.writableHighWaterMark;
      if (!isSimple) {
        const hasRoom =
          super.write(data, second as BufferEncoding, third) &&
          this.writableLength < this.writableHighWaterMark;
        // `Writable` has not counted what is gathered, and a response waits by a count of its own.
        if (state.length > 0 && (!hasRoom || (this as HttpSocket)._httpMessage))
          state.needDrain = true;
        return hasRoom;
      }
      output.gather(data, encoding, typeof callback === "function" ? callback : undefined);
      if (state.corked === 0) this.#flush();
      return true;
    }

    override uncork(): void {
      if (this._writableState.corked === 1) this.#flush();
      super.uncork();
    }

    override _write(data: Payload, encoding: BufferEncoding, done: WriteCallback): void {
      this.#idle.noteActivity();
      this.#owner.beforeSend();
      this.#output.writePaced(data, encoding, done);
    }

    override _writev(
      writes: { chunk: Payload; encoding: BufferEncoding }[],
      done: WriteCallback,
    ): void {
      const next = (index: number): void => {
        const output = this.#output;
        for (
          ;
          index < writes.length - 1 && output.gatheredBytes + writes[index].chunk.length < 2 ** 20;
          index++
        )
          output.gather(writes[index].chunk, writes[index].encoding, undefined);
        const { chunk, encoding } = writes[index];
        const isLast = index === writes.length - 1;
        this._write(chunk, encoding, (error) => (error || isLast ? done(error) : next(index + 1)));
      };
      next(0);
    }

    override _final(done: WriteCallback): void {
      this._write("", "utf8", done);
      this.#output.end();
    }

    override _read(): void {
      this.#owner.onRead();
    }

    override _destroy(error: Error | null, done: (error: Error | null) => void): void {
      this.#idle.close();
      this.#owner.onDestroy();
      done(error);
      // libuv reports a handle's close at the end of the loop's turn.
      setImmediate(() => this.emit("close", error !== null));
    }

    override setTimeout(ms: number, callback?: () => void): this {
      if (this.destroyed) return this;
      // Node's own checks the arguments, and has the listener added or removed.
      if (callback !== undefined || !(Number.isInteger(ms) && ms >= 0)) {
        super.setTimeout(ms, callback);
        super.setTimeout(0);
      }
      (this as { timeout?: number }).timeout = ms;
      this.#idle.set(ms);
      return this;
    }

    override setNoDelay(isOn = true): this {
      this.#output.mark(Mark.NoDelay, Number(Boolean(isOn)));
      return this;
    }

    override setKeepAlive(isOn = false, delayMs = 0): this {
      const seconds = Math.min(Math.max(0, ~~(delayMs / 1000)), 32_767);
      this.#output.mark(Mark.KeepAlive, isOn ? 1 + seconds : 0);
      return this;
    }

    override resetAndDestroy(): this {
      this.#output.mark(Mark.Reset);
      return this.destroy();
    }

    override ref(): this {
      this.#owner.setRef(true);
      return this;
    }

    override unref(): this {
      this.#owner.setRef(false);
      return this;
    }

    _getpeername(): object {
      return this.#owner.peer;
    }

    _getsockname(): object {
      return this.#owner.local;
    }

    #flush(): void {
      if (this.#output.isEmpty) return;
      this.#idle.noteActivity();
      this.#owner.beforeSend();
      this.#output.flush();
    }

    static {
      type Self = InstanceType<typeof this>;
      const getters = {
        pending: (socket: Self) => socket.destroyed,
        bytesRead: (socket: Self) => socket.#owner.bytesRead,
        _bytesDispatched: (socket: Self) =>
          socket.#output.bytesWritten + socket.#output.gatheredBytes,
        writableLength: (socket: Self) =>
          socket._writableState.length + socket.#output.gatheredBytes,
      };
      for (const [name, read] of Object.entries(getters)) {
        Object.defineProperty(OnCore.prototype, name, {
          get(): unknown {
            return #owner in this ? read(this) : undefined;
          },
        });
      }
    }
  };
}

function isCommon(encoding: Encoding): boolean {
  return !encoding || encoding === "utf8" || encoding === "latin1" || encoding === "ascii";
}

/** A `TLSSocket` by descent, without the OpenSSL session that its constructor would make. */
function SecureBase(this: Socket, options: Options): void {
  Reflect.apply(Socket, this, [options]);
  Object.assign(this, {
    encrypted: true,
    authorized: false,
    authorizationError: null,
    _secureEstablished: true,
  });
}
SecureBase.prototype = Object.create(TLSSocket.prototype);

export const PlainSocket: SocketClass = onCore(Socket);
export const SecureSocket: SocketClass = onCore(SecureBase as unknown as typeof Socket);
