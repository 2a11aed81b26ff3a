// A worker of `--node --workers`. Its servers get their connections from the primary.

import cluster from "node:cluster";
import type { AddressInfo, Server } from "node:net";
import { resolve } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import { PLATFORM } from "../../platform.js";
import { PASSED_SIGNALS } from "../channel.js";
import { Drain } from "./drain.js";
import { type FromPrimary, type Handle, type ListenOptions, receive, send } from "./messages.js";

type Answer = (errno: number, handle?: object) => void;

interface ClusterInternals {
  _getServer(server: Server, options: ListenOptions, answer: Answer): void;
}

/** Stands for a listening handle in node:net, as node:cluster's own does. */
class PortHandle {
  /** node:net sets this callback. */
  onconnection?: (errno: number, connection: Handle) => void;
  /** node:net takes a handle that lacks this method for a Unix socket. */
  getsockname?: (result: object) => number;
  /**
   * The timer that keeps the worker alive while it listens. The channel to the primary must not, or
   * no worker could end.
   */
  readonly #keeper = holdProcess();

  constructor(
    readonly key: string,
    readonly server: Server,
    readonly answer: Answer,
  ) {}

  listen(): number {
    return 0;
  }

  setAddress(address: AddressInfo): void {
    this.getsockname = (result) => {
      Object.assign(result, address);
      return 0;
    };
  }

  ref(): void {
    this.#keeper.ref();
  }

  unref(): void {
    this.#keeper.unref();
  }

  close(): void {
    clearInterval(this.#keeper);
    if (ports.delete(this.key)) send(process, { type: "close", key: this.key });
  }
}

const ports = new Map<string, PortHandle>();
const drain = new Drain();

/** Makes this worker's servers listen through the primary. Call it before the app loads. */
export function joinPrimary(): void {
  listenByPrimary();
  for (const signal of [...PLATFORM.stopSignals, ...PASSED_SIGNALS]) hearOnce(signal);
  receive(process, onMessage);
  // An app may leave its cluster in order to end, which closes the servers that node:cluster knows.
  process.on("disconnect", () => {
    for (const { server } of ports.values()) server.close();
  });
  // Listening for messages refs the channel, unless it has been unreferenced explicitly.
  process.channel?.unref();
}

function holdProcess(): NodeJS.Timeout {
  return setInterval(() => {}, 2 ** 31 - 1);
}

function listenByPrimary(): void {
  const internals = cluster as unknown as ClusterInternals;
  const nodesOwn = internals._getServer;
  internals._getServer = (server, options, answer) => {
    const { address, port, addressType, fd } = options;
    if (`${addressType}`.startsWith("udp")) {
      const keeper = holdProcess();
      return nodesOwn(server, options, (...values) => {
        clearInterval(keeper);
        answer(...values);
      });
    }
    drain.watch(server);
    // Several servers may ask for port 0, and each must get a different port.
    let key = `${address} ${port} ${fd}`;
    while (ports.has(key)) key += "+";
    ports.set(key, new PortHandle(key, server, answer));
    // A socket's path is resolved here, since the app may have changed its working folder.
    const place = port < 0 && address ? resolve(address) : address;
    send(process, { type: "listen", key, options: { ...options, address: place } });
  };
}

function onMessage(message: FromPrimary, connection: Handle | undefined): void {
  switch (message.type) {
    case "listening": {
      const port = ports.get(message.key) as PortHandle;
      if (message.address) port.setAddress(message.address);
      if (message.errno !== 0) port.close();
      port.answer(message.errno, message.errno === 0 ? port : undefined);
      break;
    }
    case "ping":
      send(process, { type: "pong" });
      break;
    case "connection": {
      const port = ports.get(message.key);
      const isTaken = connection !== undefined && port?.onconnection !== undefined;
      send(process, { type: "connection", id: message.id, isTaken });
      if (isTaken) port.onconnection?.(0, connection);
      else connection?.close();
      break;
    }
    case "retire":
      send(process, { type: "retiring" });
      void drain.run().then(() => send(process, { type: "drained" }));
      break;
  }
}

/**
 * Ctrl-C signals the primary and its workers alike. If the primary passed it on regardless, the
 * second signal would kill a worker whose `once` listener had begun a graceful stop. So a worker
 * that listens for the signal gets a message, and raises the signal unless it has had it already.
 */
function hearOnce(signal: NodeJS.Signals): void {
  let hasHeardDirectly = false;
  const note = (): void => {
    hasHeardDirectly = true;
    if (process.listenerCount(signal) === 0) PLATFORM.raise(signal);
  };
  // A listener from the start would keep the signal from ending a worker that is stuck.
  process.on("newListener", function onNewListener(name: unknown): void {
    if (name !== signal) return;
    process.off("newListener", onNewListener);
    // `note` runs before the app's listener and is removed by then, as the app may count listeners.
    process.nextTick(() => process.prependOnceListener(signal, note));
    send(process, { type: "handles", signal });
  });
  receive<FromPrimary>(process, (message) => {
    if (message.type !== "signal" || message.signal !== signal) return;
    // libuv runs the listeners of signals last in a turn, after this message.
    setImmediate(() => {
      if (!hasHeardDirectly && !process.emit(signal, signal)) PLATFORM.raise(signal);
      hasHeardDirectly = false;
    });
  });
}
