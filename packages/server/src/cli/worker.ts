// A process that `--workers` has started: how it joins the others, and takes orders from its primary.

import cluster from "node:cluster";
import { once } from "node:events";
import { createServer, Socket } from "node:net";
import type { Server } from "../api/server.js";
import { invalidOption, listenError } from "../errors.js";
import { writeBlocking } from "../log/blocking-write.js";
import { output } from "../log/output.js";
import { PLATFORM } from "../platform.js";
import type { Internals } from "../server.js";
import type { Settings } from "../settings/index.js";
import {
  encode,
  FROM_PRIMARY_FD,
  PASSED_SIGNALS,
  readFrames,
  TO_PRIMARY_FD,
  type ToPrimary,
  type ToWorker,
  WORKER_VARIABLE,
} from "./channel.js";
import { type Control, ignoreSignal, isHandled } from "./control.js";
import { Spoke } from "./relay/spoke.js";

export const isWorker: boolean = cluster.isWorker && WORKER_VARIABLE in process.env;

type Welcome = Extract<ToWorker, { type: "welcome" }> & { ticketSecret: Uint8Array };

export class Worker {
  readonly #spoke = new Spoke(send);
  readonly #socket = new Socket({ fd: FROM_PRIMARY_FD, writable: false });
  readonly #welcome: Promise<Welcome>;
  #control: Control | undefined;

  constructor() {
    // A terminal that closes signals the whole group, and the primary decides what that means.
    ignoreSignal("SIGHUP");
    // These may lead to the primary, whose death must not end the requests that are open.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
    output.hold();
    this.#socket.on("error", () => {}).on("close", () => this.#spoke.disconnect());
    this.#welcome = new Promise((resolve) => {
      readFrames<ToWorker>(this.#socket, (message, body) => {
        if (message.type === "welcome") resolve({ ...message, ticketSecret: new Uint8Array(body) });
        else this.#receive(message, body);
      });
    });
  }

  /** What this worker's server needs to be one with the others. */
  async join(own: Settings): Promise<{ settings: Settings; internals: Internals }> {
    if (own.unix !== undefined)
      throw invalidOption("--workers needs a port, since processes cannot share a Unix socket");
    const { websocket, metrics, reusePort } = own;
    send({ type: "join", hasWebSockets: websocket !== undefined, metrics, reusePort });
    const { port, udpSockets, ticketSecret, metricsFile } = await this.#welcome;
    if (port === undefined && !reusePort) await assertPortIsFree(own);
    return {
      settings: { ...own, reusePort: true, port: port ?? own.port },
      internals: { udpSockets, ticketSecret, metricsFile, relay: websocket && this.#spoke },
    };
  }

  takeOrders(control: Control, server: Server<unknown>, log: Settings["log"]): void {
    const { port, url, handoff } = server;
    this.#control = control;
    let flushed: Promise<void> | undefined;
    const stop = (): void => {
      flushed ??= this.#spoke.flush();
      control.stop(flushed);
    };
    // A terminal signals the whole group, so only the primary can tell a second Ctrl-C.
    for (const signal of PLATFORM.stopSignals) process.prependListener(signal, stop);
    // node:cluster would exit at once when the primary dies, with requests still open.
    process.removeAllListeners("disconnect").on("disconnect", stop);
    process.channel?.unref();
    this.#socket.unref();
    const signals = PASSED_SIGNALS.filter(isHandled);
    send({ type: "listening", port, url: url.href, handoff, io: server.stats().io, log, signals });
  }

  #receive(message: ToWorker, body: Buffer): void {
    switch (message.type) {
      case "announced":
        output.release();
        break;
      case "forceStop":
        this.#control?.forceStop();
        break;
      case "signal":
        if (message.signal === "SIGHUP") this.#control?.reload();
        // In a tick of its own, or an app's listener that throws would lose the frames after this.
        process.nextTick(() => process.emit(message.signal, message.signal));
        break;
      default:
        this.#spoke.receive(message, body);
    }
  }
}

/**
 * The primary always reads, so this seldom waits. In return nothing queues here, where it would
 * need a bound, and where a crash would lose publishes that the app was told had been sent.
 */
function send(message: ToPrimary, body?: string | Uint8Array): void {
  writeBlocking(TO_PRIMARY_FD, encode(message, body), Number.POSITIVE_INFINITY);
}

/** Or two commands with workers would quietly split one port's clients between their apps. */
async function assertPortIsFree({ hostname: host, port }: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen({ host, port, exclusive: true });
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
  } catch (error) {
    const { errno, code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw listenError({ message, code: String(-Number(errno)) }, { hostname: host, port });
  }
}
