// Lets a node:http worker that has been replaced finish its requests, whether or not its app knows
// how to.
//
// `server.close()` would end idle connections at once, and with them any request that is on its
// way. So each connection is told to close with its next response, and idle connections are waited
// for.

import type { ServerResponse } from "node:http";
import type { Http2Session } from "node:http2";
import type { Server, Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS_STOP_SECONDS } from "../../server.js";

/**
 * How long idle connections, WebSockets and event streams are waited for, as in a fetch app's stop.
 */
const ENDLESS_MS = 1000 * ENDLESS_STOP_SECONDS;
const CHECK_MS = 50;
const EVENT_STREAM = /^content-type: *text\/event-stream/im;

/** Tracks the open connections of a worker's servers, so that `run` can wait for them to end. */
export class Drain {
  readonly #servers = new Set<Server>();
  readonly #sockets = new Set<Socket>();
  readonly #sessions = new Set<Http2Session>();

  watch(server: Server): void {
    if (this.#servers.has(server)) return;
    this.#servers.add(server);
    for (const event of ["connection", "secureConnection"])
      server.prependListener(event, (socket) => keepWhileOpen(this.#sockets, socket));
    server.prependListener("session", (session) => keepWhileOpen(this.#sessions, session));
  }

  /** Resolves when the worker can end without losing a request. */
  async run(): Promise<void> {
    const closeAfter = (_: unknown, response: ServerResponse): void => {
      response.shouldKeepAlive = false;
    };
    for (const server of this.#servers) {
      // Adding a `request` listener would switch a node:http2 server to its compatibility API.
      if (server.listenerCount("request") > 0) server.prependListener("request", closeAfter);
    }
    for (let waited = 0; this.#sockets.size > 0; waited += CHECK_MS) {
      if (waited >= ENDLESS_MS && ![...this.#sockets].some(hasFiniteResponse)) return;
      for (const session of this.#sessions) session.close();
      await sleep(CHECK_MS);
    }
  }
}

function keepWhileOpen<Open extends Socket | Http2Session>(all: Set<Open>, open: Open): void {
  all.add(open);
  (open as NodeJS.EventEmitter).once("close", () => all.delete(open));
}

/**
 * Returns whether the socket has an open response that is not an event stream. It reads Node's
 * internals, as no public API leads from a socket to its response, or gives the fields of
 * `writeHead`.
 */
function hasFiniteResponse(socket: Socket): boolean {
  const response = Reflect.get(socket, "_httpMessage");
  return Boolean(response) && !EVENT_STREAM.test(response._header ?? "");
}
