// The server's own figures for transfers. They come from the core's log, so the JS route and the
// native one are measured in the same way.

import { type LogEvent, withoutBrackets } from "#server/internal";
import type { TransferFigures } from "./answers.js";

const MAX_TRANSFERS = 1024;
const ID = /[?&]id=([\w-]{1,64})(?:&|$)/;

interface Transfer extends Omit<TransferFigures, "ms"> {
  endedAt: number;
  /** The connections counted so far. The set is weak, so that it holds on to only the open ones. */
  used: WeakSet<object>;
}

type RequestEvent = Extract<LogEvent, { event: "request" }>;

/**
 * The record of one listener's open connections, totals and latest transfers. It must be given
 * every log event through `watch`.
 */
export class Ledger {
  readonly totals = { handshakes: { full: 0, resumed: 0 }, bytesSent: 0, bytesReceived: 0 };
  readonly #open = new Map<number, { address: string; port: number }>();
  readonly #transfers = new Map<string, Transfer>();

  readonly watch = (event: LogEvent): void => {
    if (event.event === "request") {
      this.#addRequest(event);
    } else if (event.event === "close") {
      this.#open.delete(event.connection);
    } else {
      const colon = event.peer.lastIndexOf(":");
      const address = withoutBrackets(event.peer.slice(0, colon));
      this.#open.set(event.connection, { address, port: Number(event.peer.slice(colon + 1)) });
      if (event.handshake) this.totals.handshakes[event.handshake as "full" | "resumed"]++;
    }
  };

  /** Returns the open connections from one address, oldest first. */
  peersAt(address: string): { address: string; port: number }[] {
    return [...this.#open.values()].filter((peer) => peer.address === address);
  }

  figuresOf(id: string): TransferFigures | undefined {
    const transfer = this.#transfers.get(id);
    if (transfer === undefined) return undefined;
    const { endedAt, used: _, ...figures } = transfer;
    return { ...figures, ms: endedAt - figures.startedAt };
  }

  #addRequest(event: RequestEvent): void {
    const { time, ms, path, protocol, status, complete, bytesSent, bytesReceived } = event;
    this.totals.bytesSent += bytesSent;
    this.totals.bytesReceived += bytesReceived;
    const id = ID.exec(path)?.[1];
    if (id === undefined) return;
    const transfer = this.#transfers.get(id) ?? this.#begin(id);
    transfer.requests++;
    if (status !== 200 || !complete) transfer.failed++;
    transfer.bytesSent += bytesSent;
    transfer.bytesReceived += bytesReceived;
    transfer.startedAt = Math.min(transfer.startedAt, time - ms);
    transfer.endedAt = time;
    if (!transfer.protocols.includes(protocol)) transfer.protocols.push(protocol);
    const connection = this.#open.get(event.connection) ?? {};
    if (!transfer.used.has(connection)) transfer.connections++;
    transfer.used.add(connection);
  }

  #begin(id: string): Transfer {
    const [oldest] = this.#transfers.keys();
    if (this.#transfers.size >= MAX_TRANSFERS) this.#transfers.delete(oldest);
    const transfer: Transfer = {
      requests: 0,
      failed: 0,
      bytesSent: 0,
      bytesReceived: 0,
      connections: 0,
      protocols: [],
      startedAt: Number.POSITIVE_INFINITY,
      endedAt: 0,
      used: new WeakSet(),
    };
    this.#transfers.set(id, transfer);
    return transfer;
  }
}
