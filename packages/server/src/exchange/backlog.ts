// Bounds the memory of responses that wait for clients of HTTP/2 and HTTP/3.
//
// One connection can ask for hundreds of responses and read none. Each then holds a chunk or two
// that no credit can hold back, since the app makes them as soon as its handler runs. So when the
// server holds too much, a connection that has not taken its responses gets no more handlers.
// JS keeps this count because the core hears of a response too late: by then it has passed on
// thousands of requests.

import { AsyncResource } from "node:async_hooks";
import { clearInterval, setInterval } from "node:timers";
import { inNextTurn, type Payload, type Pipe, type Receiver } from "#pipe";
import { Flag, Kind } from "../wire/layout.js";
import { senderOf } from "../wire/request-text.js";

const KIB = 1024;
const MIN_LIMIT = 256 * KIB * KIB;
/** A higher `maxRequests` raises the limit by this much for each request. */
const LIMIT_PER_REQUEST = 16 * KIB;
/** A connection that holds fewer bytes than this is served however much the others hold. */
const CONNECTION_ALLOWANCE = 256 * KIB;
/** Once a connection holds more bytes than this, its new responses start with a narrow window. */
const NARROW_ABOVE = KIB * KIB;
/**
 * A client that reads may hold this much for a moment, so prompt responses are never refused below
 * it.
 */
const REFUSE_ABOVE = 4 * KIB * KIB;
/** The bytes that a response is expected to hold, until it comes or a tick or two have passed. */
const RESERVATION = 128 * KIB;
/** The answers of this many requests cannot fill memory, and so need no reservation. */
const MAX_UNRESERVED = 1024;
const TICK_MS = 250;
/**
 * Waiting requests are refused once their connection has taken nothing for this many ticks (5 s).
 */
const MAX_IDLE_TICKS = 20;

export const OVERLOADED = "Too many responses are waiting for their clients";

type Message = Parameters<Receiver["receive"]>;

/** What one connection holds, and its requests that wait. */
interface Account {
  bytes: number;
  /** The tick in which `bytes` last fell, or requests began to wait. */
  movedAt: number;
  /** The requests that wait, in order of arrival. */
  readonly waiting: Set<Waiting>;
}

/** A request that its handler has not seen. */
interface Waiting {
  readonly connection: number;
  /** The `Request` message, and the messages of its body that have come so far. */
  readonly messages: Message[];
  /**
   * The scope for the handler, which must not inherit the async context of the response that made
   * room for it.
   */
  readonly scope: AsyncResource;
}

/**
 * The bytes that one response holds, as the `Backlog` counts them. The response's exchange owns it,
 * and releases it by resizing it to 0.
 */
export class BacklogShare {
  bytes = 0;
  /** Whether `bytes` is only a guess, because the handler has not answered yet. */
  isReservation = false;
  /** Whether the response had a reservation, and so came while the server was crowded. */
  wasReserved = false;
  readonly connection: number;

  constructor(requestText: string) {
    this.connection = senderOf(requestText).slot;
  }
}

/**
 * One JS thread's count of the bytes that unsent responses hold, by connection. Past its limit it
 * holds back new requests, and later either admits them or answers 503. `close` drops the requests
 * that wait.
 */
export class Backlog {
  readonly #limit: number;
  #total = 0;
  /** The accounts, by the slot of their connection. */
  readonly #accounts = new Map<number, Account>();
  /** The requests that wait, by the slot of their exchange. */
  readonly #waiting = new Map<number, Waiting>();
  /** The reservations of this tick, and of the last. */
  #reservations: [BacklogShare[], BacklogShare[]] = [[], []];
  #ticks = 0;
  #timer: NodeJS.Timeout | undefined;
  #admissionIsDue = false;
  #isAdmitting = false;
  #pipe!: Pipe;
  #receiver!: Receiver;

  /** A server's limit is divided among its `threads`. */
  constructor(maxRequests: number, threads: number) {
    this.#limit = Math.max(MIN_LIMIT, maxRequests * LIMIT_PER_REQUEST) / threads;
  }

  /**
   * Connects the backlog to its pipe. Messages that were held back go to `receiver` when admitted.
   */
  attach(pipe: Pipe, receiver: Receiver): void {
    this.#pipe = pipe;
    this.#receiver = receiver;
  }

  close(): void {
    this.#waiting.clear();
    this.#accounts.clear();
    this.#reservations = [[], []];
    clearInterval(this.#timer);
  }

  /** Returns whether the message was held back: it is a request that must wait, or part of one. */
  holdsBack(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean {
    if (this.#total < this.#limit && this.#waiting.size === 0) return false;
    return !this.#isAdmitting && this.#hold([kind, flags, slot, generation, value, text, body]);
  }

  /** Whether enough is held in total that some connection might need a narrow window. */
  get isNoticeable(): boolean {
    return this.#total > NARROW_ABOVE;
  }

  wantsNarrowWindow({ connection }: BacklogShare): boolean {
    return this.#total > this.#limit / 2 || this.#bytesOf(connection) > NARROW_ABOVE;
  }

  /**
   * Returns whether a request needs a reservation. The core reuses slots, so a high slot shows that
   * many requests are or were open.
   */
  wantsReservation(slot: number): boolean {
    return slot >= MAX_UNRESERVED || this.#total > this.#limit / 2;
  }

  /**
   * Counts a guess for a response that has yet to come. This paces async handlers, which would
   * otherwise all be running before the first had answered.
   */
  reserve(share: BacklogShare): void {
    this.resize(share, RESERVATION);
    share.isReservation = share.wasReserved = true;
    this.#reservations[0].push(share);
    this.#startTimer();
  }

  /**
   * Returns whether a response must be replaced by a 503. This catches async handlers whose
   * responses come later than their reservations, or are far larger.
   */
  mustRefuse({ connection, isReservation, wasReserved }: BacklogShare): boolean {
    if (!wasReserved || this.#total <= 1.5 * this.#limit) return false;
    return this.#bytesOf(connection) > (isReservation ? REFUSE_ABOVE : CONNECTION_ALLOWANCE);
  }

  resize(share: BacklogShare, bytes: number): void {
    const change = bytes - share.bytes;
    share.isReservation = false;
    if (change === 0) return;
    const account = this.#accountOf(share.connection);
    share.bytes = bytes;
    account.bytes += change;
    this.#total += change;
    if (change > 0) return;
    account.movedAt = this.#ticks;
    this.#forgetIfEmpty(share.connection, account);
    if (this.#waiting.size === 0 || this.#admissionIsDue) return;
    this.#admissionIsDue = true;
    inNextTurn(() => this.#admit());
  }

  #hold(message: Message): boolean {
    const [kind, flags, slot, generation, , text] = message;
    if (kind === Kind.Request) {
      if ((flags & Flag.SHARED) === 0) return false;
      const connection = senderOf(text).slot;
      const account = this.#accounts.get(connection);
      if (account === undefined || (account.waiting.size === 0 && this.#hasRoomFor(account)))
        return false;
      const waiting = { connection, messages: [message], scope: new AsyncResource("HandoffWait") };
      if (account.waiting.size === 0) account.movedAt = this.#ticks;
      account.waiting.add(waiting);
      this.#waiting.set(slot, waiting);
      this.#startTimer();
      return true;
    }
    const waiting = this.#waiting.get(slot);
    if (waiting?.messages[0][3] !== generation) return false;
    if (kind === Kind.Abort) this.#remove(waiting);
    if (kind !== Kind.Data && kind !== Kind.Trailers) return false;
    waiting.messages.push(message);
    return true;
  }

  /** Admits waiting requests while there is room, taking one from each connection in turn. */
  #admit(): void {
    this.#admissionIsDue = false;
    const mayGo = (account: Account): boolean =>
      account.waiting.size > 0 && this.#hasRoomFor(account);
    for (let due = [...this.#accounts.values()]; due.length > 0; ) {
      due = due.filter((account) => mayGo(account) && this.#admitFirst(account));
    }
  }

  #admitFirst({ waiting: [first] }: Account): true {
    this.#remove(first);
    this.#isAdmitting = true;
    try {
      for (const message of first.messages)
        first.scope.runInAsyncScope(this.#receiver.receive, this.#receiver, ...message);
    } finally {
      this.#isAdmitting = false;
    }
    return true;
  }

  #tick(): void {
    const [recent, old] = this.#reservations;
    this.#reservations = [[], recent];
    this.#ticks++;
    for (const share of old) if (share.isReservation) this.resize(share, 0);
    for (const { waiting, movedAt } of this.#accounts.values()) {
      if (this.#ticks - movedAt > MAX_IDLE_TICKS) for (const each of waiting) this.#refuse(each);
    }
    if (recent.length > 0 || this.#waiting.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #refuse(waiting: Waiting): void {
    const [, , slot, generation] = waiting.messages[0];
    this.#remove(waiting);
    const flags = Flag.REPLY | Flag.END | Flag.TYPE_TEXT;
    this.#pipe.send(Kind.Response, flags, slot, generation, 503, "", OVERLOADED);
  }

  #remove(waiting: Waiting): void {
    const account = this.#accountOf(waiting.connection);
    this.#waiting.delete(waiting.messages[0][2]);
    account.waiting.delete(waiting);
    this.#forgetIfEmpty(waiting.connection, account);
  }

  #hasRoomFor({ bytes }: Account): boolean {
    return this.#total < this.#limit || bytes < CONNECTION_ALLOWANCE;
  }

  #bytesOf(connection: number): number {
    return this.#accounts.get(connection)?.bytes ?? 0;
  }

  #accountOf(connection: number): Account {
    let account = this.#accounts.get(connection);
    if (account === undefined) {
      account = { bytes: 0, movedAt: this.#ticks, waiting: new Set() };
      this.#accounts.set(connection, account);
    }
    return account;
  }

  #forgetIfEmpty(connection: number, { bytes, waiting }: Account): void {
    if (bytes === 0 && waiting.size === 0) this.#accounts.delete(connection);
  }

  #startTimer(): void {
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS).unref();
  }
}
