// A process that `--workers` has started: how it joins the other workers, and takes orders from its
// primary.

import { closeSync } from "node:fs";
import { Socket } from "node:net";
import type { Server } from "../api/server.js";
import type { Core } from "../core/core.js";
import { HandoffError, invalidOption } from "../errors.js";
import { listeningOn } from "../listen.js";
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
} from "./channel.js";
import { type Control, ignoreSignal, isHandled } from "./control.js";
import { Spoke } from "./relay/spoke.js";

type Welcome = Extract<ToWorker, { type: "welcome" }> & { ticketSecret: Uint8Array };

/**
 * A fetch worker's link to its primary, of which a process has one. It holds the log back until the
 * primary has printed the opening line. After `takeOrders`, the primary's death stops the server
 * gracefully.
 */
export class Worker {
  readonly #spoke = new Spoke(send);
  readonly #socket = new Socket({ fd: FROM_PRIMARY_FD, writable: false });
  readonly #welcome: Promise<Welcome>;
  #control: Control | undefined;
  #takeUdp: (() => void) | undefined;
  #isUdpFree = false;
  #flushed: Promise<void> | undefined;

  constructor() {
    // A terminal that closes signals the whole group, and the primary decides what that means.
    ignoreSignal("SIGHUP");
    // These streams may lead to the primary, whose death must not end the requests that are open.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
    output.hold();
    this.#socket.on("error", () => {}).on("close", () => this.#spoke.disconnect());
    this.#welcome = new Promise((resolve, reject) => {
      readFrames<ToWorker>(this.#socket, (message, body) => {
        if (message.type === "welcome") resolve({ ...message, ticketSecret: new Uint8Array(body) });
        else if (message.type === "refusal")
          reject(new HandoffError(message.code, message.message));
        else this.#receive(message, body);
      });
    });
  }

  /**
   * Joins the primary, and returns the sockets, secret and relay that this worker's server needs.
   */
  async join(settings: Settings): Promise<Internals> {
    const { unix, hostname, port, ipv6Only, reusePort, metrics, websocket } = settings;
    if (unix !== undefined)
      throw invalidOption("--workers needs a port, since processes cannot share a Unix socket");
    const place = { hostname, port, ipv6Only, reusePort, metrics, http3: Boolean(settings.http3) };
    send({ type: "join", hasWebSockets: websocket !== undefined, place });
    const { bound, sockets, isUdpFree, ticketSecret, metricsFile } = await this.#welcome;
    const listen = (core: Core, scheme: string) => {
      core.native.listenInherited(sockets.tcp, sockets.neighbours);
      for (const descriptor of [...sockets.tcp, ...sockets.neighbours]) closeSync(descriptor);
      this.#takeUdp = () => {
        if (place.http3) core.native.listenInheritedForQuic(sockets.udp);
        for (const descriptor of sockets.udp) closeSync(descriptor);
      };
      if (isUdpFree || this.#isUdpFree) this.#takeUdp();
      return listeningOn(bound, hostname, scheme);
    };
    return { listen, ticketSecret, metricsFile, relay: websocket && this.#spoke };
  }

  takeOrders(
    control: Control,
    server: Server<unknown>,
    log: Settings["log"],
    threads?: number,
  ): void {
    const { url, handoff } = server;
    this.#control = control;
    const stop = (): void => control.stop(this.#flush());
    // A terminal signals the whole group, so only the primary can tell a second Ctrl-C.
    for (const signal of PLATFORM.stopSignals) process.prependListener(signal, stop);
    // node:cluster would exit at once when the primary dies, with requests still open.
    process.removeAllListeners("disconnect").on("disconnect", stop);
    process.channel?.unref();
    this.#socket.unref();
    const signals = PASSED_SIGNALS.filter(isHandled);
    const { io } = server.stats();
    send({ type: "listening", url: url.href, handoff, io, threads, log, signals });
  }

  #flush(): Promise<void> {
    this.#flushed ??= this.#spoke.flush();
    return this.#flushed;
  }

  #receive(message: ToWorker, body: Buffer): void {
    switch (message.type) {
      case "announced":
        output.release();
        break;
      case "takeUdp":
        this.#isUdpFree = true;
        this.#takeUdp?.();
        break;
      case "retire":
        send({ type: "retiring" });
        this.#control?.retire(this.#flush());
        break;
      case "forceStop":
        this.#control?.forceStop();
        break;
      case "signal":
        if (message.signal === "SIGHUP") this.#control?.reloadCertificate();
        // The signal is emitted in its own tick, because an app's listener that throws here would
        // lose the frames that follow.
        process.nextTick(() => process.emit(message.signal, message.signal));
        break;
      default:
        this.#spoke.receive(message, body);
    }
  }
}

/**
 * Writes a message to the primary, and blocks until it is written. The primary always reads, so
 * this seldom waits. In return nothing queues here, where a queue would need a bound, and where a
 * crash would lose publishes that the app was told had been sent.
 */
function send(message: ToPrimary, body?: string | Uint8Array): void {
  writeBlocking(TO_PRIMARY_FD, encode(message, body), Number.POSITIVE_INFINITY);
}
