// The server's side of ndt7, version 0.11 of its specification.

import { randomBytes } from "node:crypto";
import type { Server, ServerWebSocket, SocketAddress } from "#server";
import { coreOf } from "#server/internal";
import type { Ndt7Measurement } from "./answers.js";
import { json } from "./json.js";
import type { Route } from "./router.js";
import { parseTcpInfo } from "./tcp-info.js";

const SUBPROTOCOL = "net.measurementlab.ndt.v7";
const MAX_QUERY = 4096;
const TEST_MS = 10_000;
/** After this long, a client that still has not read all that was sent is dropped. */
const MAX_MS = 13_000;
const MEASUREMENT_INTERVAL_MS = 250;
/**
 * The unsent backlog may reach this many bytes or `BACKLOG_SHARE` of all so far, whichever is more.
 */
const MIN_BACKLOG = 64 * 1024;
const BACKLOG_SHARE = 1 / 16;
const FIRST_MESSAGE_BYTES = 8 * 1024;
/**
 * The source of every message. Its length is that of the largest message that the Go client reads.
 */
const RANDOM = randomBytes(1024 * 1024);
const NORMAL_CLOSURE = 1000;
const UNSUPPORTED_DATA = 1003;

type Direction = Ndt7Measurement["Test"];
type Socket = ServerWebSocket<unknown>;

export const ndt7Routes: Route<Server<unknown>>[] = (["download", "upload"] as const).map(
  (direction) => ({
    method: "GET",
    path: `/ndt/v7/${direction}`,
    handle: (request, server) => accept(direction, request, server),
  }),
);

function accept(
  direction: Direction,
  request: Request,
  server: Server<unknown>,
): Response | undefined {
  const { search } = new URL(request.url);
  if (search.length > "?".length + MAX_QUERY) {
    return json({ error: `The query string is longer than ${MAX_QUERY} bytes` }, 400);
  }
  if (/%(?![\da-f]{2})/i.test(search))
    return json({ error: "The query string has a % that begins no escape" }, 400);
  const offers = request.headers.get("sec-websocket-protocol")?.split(",") ?? [];
  const peer = server.requestIP(request);
  const accepted =
    offers.some((offer) => offer.trim() === SUBPROTOCOL) &&
    peer !== null &&
    server.upgrade(request, {
      data: new Ndt7Test(direction, server, peer),
      headers: { "sec-websocket-protocol": SUBPROTOCOL },
    });
  if (accepted) return undefined;
  return json({ error: `ndt7 needs a WebSocket with the subprotocol ${SUBPROTOCOL}` }, 400);
}

/**
 * The state of one download or upload test, kept as its WebSocket's `data`. The socket's handlers
 * must call its methods, and `close` stops its timers.
 */
export class Ndt7Test {
  readonly #direction: Direction;
  readonly #server: Server<unknown>;
  readonly #peer: SocketAddress;
  readonly #startedAt = performance.now();
  #bytes = 0;
  #messageBytes = FIRST_MESSAGE_BYTES;
  #timer: NodeJS.Timeout | undefined;
  #pause: NodeJS.Timeout | undefined;
  /** Until `#bytes` reaches this count, the backlog is known to be short enough. */
  #allowed = 0;

  constructor(direction: Direction, server: Server<unknown>, peer: SocketAddress) {
    this.#direction = direction;
    this.#server = server;
    this.#peer = peer;
  }

  open(ws: Socket): void {
    this.#measureLater(ws);
    this.drain(ws);
  }

  /**
   * Sends until the client falls behind. The socket's buffers can hold megabytes, which on a slow
   * link would keep each measurement, and the close, waiting for many seconds.
   */
  drain(ws: Socket): void {
    clearTimeout(this.#pause);
    for (let status = 1; status > 0 && this.#direction === "download" && this.#msLeft() > 0; ) {
      if (this.#bytes >= this.#allowed) this.#allowed = this.#bytes + this.#room();
      if (this.#bytes >= this.#allowed) {
        const isStarting = this.#msLeft() > 0.95 * TEST_MS;
        this.#pause = setTimeout(() => this.drain(ws), isStarting ? 1 : 10);
        return;
      }
      status = ws.send(RANDOM.subarray(0, this.#messageBytes));
      if (status !== 0) this.#bytes += this.#messageBytes;
      const mayGrow = this.#messageBytes < Math.min(this.#bytes / 16, RANDOM.length);
      if (mayGrow) this.#messageBytes *= 2;
    }
  }

  /** A client may send measurements of its own, as text, which the lab has no use for. */
  message(ws: Socket, message: string | Buffer): void {
    if (typeof message === "string") return;
    if (this.#direction === "upload") this.#bytes += message.length;
    else ws.close(UNSUPPORTED_DATA, "A download takes no binary messages");
  }

  close(): void {
    clearTimeout(this.#timer);
    clearTimeout(this.#pause);
  }

  #facts(): { local: string; tcpInfo: Uint8Array } | null {
    return coreOf(this.#server).native.socketFacts(this.#peer.address, this.#peer.port);
  }

  /** Returns the bytes of messages that the kernel has yet to send, or 0 where it does not say. */
  #backlog(): number {
    const { BytesSent, BytesRetrans } = parseTcpInfo(this.#facts()?.tcpInfo ?? new Uint8Array());
    return this.#direction === "download" ? this.#bytes - (BytesSent - BytesRetrans) || 0 : 0;
  }

  #room(): number {
    return Math.max(MIN_BACKLOG, this.#bytes * BACKLOG_SHARE) - Math.max(0, this.#backlog());
  }

  /**
   * Closes once the backlog is gone, or terminates at `MAX_MS`. An earlier close would wait behind
   * the backlog, and could then no longer be hurried.
   */
  #end(ws: Socket): void {
    if (this.#backlog() <= 0 && ws.getBufferedAmount() === 0) ws.close(NORMAL_CLOSURE);
    else if (this.#msLeft() <= TEST_MS - MAX_MS) ws.terminate();
    else this.#timer = setTimeout(() => this.#end(ws), 20);
  }

  /** Each wait starts after the last measurement, so that two never come close together. */
  #measureLater(ws: Socket): void {
    const left = this.#msLeft();
    const isLast = left < 1.5 * MEASUREMENT_INTERVAL_MS;
    const measure = (): void => {
      // A timer may fire a little early, so the clock decides the end.
      const isOver = this.#msLeft() <= 0;
      this.#sendMeasurement(ws);
      if (isOver) this.#end(ws);
      else this.#measureLater(ws);
    };
    this.#timer = setTimeout(measure, isLast ? Math.max(100, left + 1) : MEASUREMENT_INTERVAL_MS);
  }

  #msLeft(): number {
    return this.#startedAt + TEST_MS - performance.now();
  }

  #sendMeasurement(ws: Socket): void {
    const { address, port, family } = this.#peer;
    const facts = this.#facts();
    // The socket has closed, and its close event is on the way.
    if (facts === null) return;
    const ElapsedTime = Math.round((performance.now() - this.#startedAt) * 1000);
    const waiting = Math.max(
      this.#backlog(),
      this.#direction === "download" ? ws.getBufferedAmount() : 0,
    );
    const measurement: Ndt7Measurement = {
      AppInfo: { ElapsedTime, NumBytes: this.#bytes - waiting },
      ConnectionInfo: {
        Client: `${family === "IPv6" ? `[${address}]` : address}:${port}`,
        Server: facts.local,
      },
      TCPInfo:
        facts.tcpInfo.length > 0 ? { ...parseTcpInfo(facts.tcpInfo), ElapsedTime } : undefined,
      Origin: "server",
      Test: this.#direction,
    };
    ws.send(JSON.stringify(measurement));
  }
}
