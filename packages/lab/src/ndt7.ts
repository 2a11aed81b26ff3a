// The server's side of ndt7, version 0.11 of its specification.

import { randomBytes } from "node:crypto";
import type { Server, ServerWebSocket, SocketAddress } from "handoff-server";
import { coreOf } from "handoff-server/internal";
import type { Ndt7Measurement } from "./answers.js";
import { json } from "./json.js";
import type { Route } from "./router.js";
import { parseTcpInfo } from "./tcp-info.js";

const SUBPROTOCOL = "net.measurementlab.ndt.v7";
const LONGEST_QUERY = 4096;
const TEST_MS = 10_000;
const MEASUREMENT_INTERVAL_MS = 250;
const FIRST_MESSAGE_BYTES = 8 * 1024;
/** Its length is the largest message, which is all that the Go client will read. */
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
  if (new URL(request.url).search.length > "?".length + LONGEST_QUERY) {
    return json({ error: `The query string is longer than ${LONGEST_QUERY} bytes` }, 400);
  }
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

/** One test, as its WebSocket's `data`. */
export class Ndt7Test {
  readonly #direction: Direction;
  readonly #server: Server<unknown>;
  readonly #peer: SocketAddress;
  readonly #startedAt = performance.now();
  #bytes = 0;
  #messageBytes = FIRST_MESSAGE_BYTES;
  #timer: NodeJS.Timeout | undefined;

  constructor(direction: Direction, server: Server<unknown>, peer: SocketAddress) {
    this.#direction = direction;
    this.#server = server;
    this.#peer = peer;
  }

  open(ws: Socket): void {
    this.#measureLater(ws);
    this.drain(ws);
  }

  /** Sends until the client falls behind. */
  drain(ws: Socket): void {
    for (let status = 1; status > 0 && this.#direction === "download"; ) {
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
  }

  /** Each wait starts after the last measurement, so that two never come close together. */
  #measureLater(ws: Socket): void {
    const left = this.#msLeft();
    const isLast = left < 1.5 * MEASUREMENT_INTERVAL_MS;
    const measure = (): void => {
      // A timer may fire a little early, so the clock decides the end.
      const isOver = this.#msLeft() <= 0;
      this.#sendMeasurement(ws);
      if (isOver) ws.close(NORMAL_CLOSURE);
      else this.#measureLater(ws);
    };
    this.#timer = setTimeout(measure, isLast ? Math.max(100, left + 1) : MEASUREMENT_INTERVAL_MS);
  }

  #msLeft(): number {
    return this.#startedAt + TEST_MS - performance.now();
  }

  #sendMeasurement(ws: Socket): void {
    const { address, port, family } = this.#peer;
    const facts = coreOf(this.#server).native.socketFacts(address, port);
    // The socket has closed, and word of that is on its way.
    if (facts === null) return;
    const ElapsedTime = Math.round((performance.now() - this.#startedAt) * 1000);
    const waiting = this.#direction === "download" ? ws.getBufferedAmount() : 0;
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
