// What the primary of `--node --workers` and its workers tell each other.

import type { ChildProcess } from "node:child_process";
import type { AddressInfo } from "node:net";

/** Node keeps a message whose `cmd` starts with NODE_ from the app's own listeners. */
const COMMAND = "NODE_HANDOFF";

/** One of Node's TCP or pipe handles, which `send` passes to another process. */
export interface Handle {
  close(): void;
  getpeername?(address: Partial<AddressInfo>): number;
}

/** The options with which node:net asks node:cluster for a listening handle. */
export interface ListenOptions {
  /** With a `port` of -1, this is the path of a Unix socket. */
  address: string | null;
  port: number;
  addressType: number | string;
  fd?: number;
  flags: number;
  backlog?: number;
  readableAll?: boolean;
  writableAll?: boolean;
}

/**
 * A message from a worker to the primary. A `key` names one port, and servers in different workers
 * that ask for the same port have the same key.
 */
export type FromWorker =
  | { type: "listen"; key: string; options: ListenOptions }
  | { type: "close"; key: string }
  | { type: "pong" }
  | { type: "connection"; id: number; isTaken: boolean }
  /** The app listens for this signal. */
  | { type: "handles"; signal: NodeJS.Signals }
  | { type: "retiring" }
  | { type: "drained" };

/** A message from the primary to a worker. A `connection` comes with the connection's handle. */
export type FromPrimary =
  | { type: "listening"; key: string; errno: number; address?: AddressInfo }
  | { type: "ping" }
  | { type: "connection"; id: number; key: string }
  | { type: "signal"; signal: NodeJS.Signals }
  | { type: "retire" };

type End = ChildProcess | NodeJS.Process;

/**
 * Sends a message, and ignores a failure. A send fails only if the other process is ending, which
 * is dealt with at its exit.
 */
export function send(end: End, message: FromWorker | FromPrimary, handle?: Handle): void {
  if (end.connected) end.send?.({ ...message, cmd: COMMAND }, handle as never, {}, () => {});
}

export function receive<Message>(
  end: End,
  listener: (message: Message, handle: Handle | undefined) => void,
): void {
  (end as NodeJS.EventEmitter).on("internalMessage", (message, handle) => {
    if (message.cmd === COMMAND) listener(message, handle);
  });
}
