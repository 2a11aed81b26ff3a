// Accepts a port's connections in the primary, and gives each to a worker that is free.
//
// node:cluster gives a connection to the next worker in turn, where it waits if that worker is
// stuck. So here a worker that has not been heard from lately is pinged first.

import type { ChildProcess } from "node:child_process";
import { createHash } from "node:crypto";
import { type AddressInfo, createServer, type Server } from "node:net";
import { Queue } from "../../exchange/queue.js";
import { type Handle, type ListenOptions, send } from "./messages.js";

/** A worker counts as free for this long after its last message. */
const FREE_MS = 2;
/** A worker that has not answered a ping within this time loses its turn. */
const ANSWER_TIMEOUT_MS = 10;
/** libuv's UV_TCP_IPV6ONLY. */
const IPV6_ONLY = 1;

/** The primary's record of whether one worker can take a connection. All ports share it. */
export class Taker {
  /** Whether the worker takes connections, as it does from its start until another has its seat. */
  isSeated = false;
  /** The connections that the worker has been sent and has not confirmed, by their ids. */
  readonly unconfirmed = new Map<number, { handle: Handle; port: Distributor }>();
  #heardAt = Number.NEGATIVE_INFINITY;
  #askedAt: number | undefined;

  constructor(
    readonly process: ChildProcess,
    readonly seat: number,
  ) {}

  noteHeard(): void {
    this.#heardAt = performance.now();
    this.#askedAt = undefined;
  }

  /** Returns whether the worker is free. If that is not known, the worker is pinged. */
  state(now: number): "free" | "asked" | "busy" {
    if (this.unconfirmed.size > 0) return "busy";
    if (now - this.#heardAt < FREE_MS) return "free";
    if (this.#askedAt === undefined) send(this.process, { type: "ping" });
    this.#askedAt ??= now;
    return now - this.#askedAt < ANSWER_TIMEOUT_MS ? "asked" : "busy";
  }
}

let lastId = 0;

/**
 * One listening port in the primary. It queues the connections that it accepts until a worker is
 * free. `close` closes the port, and the connections that still wait.
 */
export class Distributor {
  /** Resolves with the bound address, or with libuv's error number if the bind has failed. */
  readonly listening: Promise<{ errno: number; address?: AddressInfo }>;
  readonly takers = new Set<Taker>();
  readonly #key: string;
  readonly #server: Server;
  /** The number of seats, if a client's address picks its worker. */
  readonly #stickySeats: number | undefined;
  readonly #waiting = new Queue<Handle>();
  #lastSeat = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(key: string, options: ListenOptions, stickySeats: number | undefined) {
    const server = createServer().unref();
    this.#key = key;
    this.#server = server;
    this.#stickySeats = stickySeats;
    this.listening = new Promise((resolve) => {
      server.on("error", ({ errno = -1 }: NodeJS.ErrnoException) => resolve({ errno }));
      server.on("listening", () => {
        // The raw handle is taken, since a Socket would start to read, and cost more than the rest
        // of the handover.
        Reflect.get(server, "_handle").onconnection = (errno: number, handle: Handle) =>
          errno === 0 && this.add(handle);
        const address = server.address();
        resolve({ errno: 0, address: (typeof address === "object" && address) || undefined });
      });
    });
    server.listen({ ...placeOf(options), backlog: options.backlog, exclusive: true });
  }

  /** Takes a new connection, or one that a worker has not taken. */
  add(handle: Handle): void {
    const own = this.#ownTaker(handle);
    if (!this.#server.listening) handle.close();
    else if (own !== undefined) this.#give(own, handle);
    else this.#waiting.push(handle);
    this.distribute();
  }

  /** Gives waiting connections to free workers. Call it whenever a worker has been heard from. */
  distribute(): void {
    while (this.#waiting.length > 0) {
      const taker = this.#nextTaker();
      if (taker === undefined) return;
      const handle = this.#waiting.shift() as Handle;
      this.#give(this.#ownTaker(handle) ?? taker, handle);
    }
  }

  close(): void {
    this.#server.close();
    while (this.#waiting.length > 0) this.#waiting.shift()?.close();
  }

  /**
   * Returns the worker that a sticky client belongs to. A client whose seat is empty has lost its
   * state with its worker, and so may go to any worker.
   */
  #ownTaker(handle: Handle): Taker | undefined {
    if (this.#stickySeats === undefined) return undefined;
    const client: Partial<AddressInfo> = {};
    handle.getpeername?.(client);
    const hash = createHash("sha256").update(`${client.address}`).digest().readUInt32LE();
    const seat = 1 + (hash % this.#stickySeats);
    return [...this.takers].find((taker) => taker.isSeated && taker.seat === seat);
  }

  #nextTaker(): Taker | undefined {
    const now = performance.now();
    const place = ({ seat }: Taker): number => (seat > this.#lastSeat ? seat : seat + 2 ** 16);
    const inTurn = [...this.takers].filter((it) => it.isSeated).sort((a, b) => place(a) - place(b));
    for (const taker of inTurn) {
      const state = taker.state(now);
      if (state === "free") return taker;
      if (state === "busy") continue;
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        this.distribute();
      }, ANSWER_TIMEOUT_MS);
      break;
    }
    return undefined;
  }

  #give(taker: Taker, handle: Handle): void {
    this.#lastSeat = taker.seat;
    taker.unconfirmed.set(++lastId, { handle, port: this });
    send(taker.process, { type: "connection", id: lastId, key: this.#key }, handle);
  }
}

function placeOf({ address, port, fd, flags, readableAll, writableAll }: ListenOptions): object {
  if (typeof fd === "number" && fd >= 0) return { fd };
  if (port < 0) return { path: address, readableAll, writableAll };
  return { host: address ?? undefined, port, ipv6Only: (flags & IPV6_ONLY) !== 0 };
}
