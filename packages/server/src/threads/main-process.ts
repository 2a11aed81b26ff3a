// Does on a thread's behalf what only the main thread's `process` can do. thread-process.ts is the
// other half.

import { loadAddon } from "../addon.js";
import type { ProcessFacts, ProcessToMain, ProcessToThread, StreamName } from "./messages.js";

export function processFacts(): ProcessFacts {
  const terminalOf = (name: StreamName): ProcessFacts["terminals"][StreamName] => {
    const stream = process[name];
    const { isTTY, columns, rows } = stream;
    return isTTY ? { columns, rows, colorDepth: stream.getColorDepth() } : undefined;
  };
  const terminals = { stdout: terminalOf("stdout"), stderr: terminalOf("stderr") };
  return { argv: process.argv, hasChannel: process.send !== undefined, terminals };
}

let endingThreads = 0;
const exitAtOnce = (code: number): void => loadAddon().exitAtOnce(Number(process.exitCode ?? code));

/**
 * Until `threadsEnd` settles, makes the process exit without waiting for its threads. Node's exit
 * waits for every Worker, and a Worker that is stuck in native code may never end.
 */
export function exitWithout(threadsEnd: Promise<unknown>): void {
  if (endingThreads++ === 0) process.on("exit", exitAtOnce);
  void threadsEnd.finally(() => --endingThreads === 0 && process.off("exit", exitAtOnce));
}

/** For each `process` event, the links to the threads whose app listens for it. */
const audiences = new Map<string, Set<ProcessLink>>();
const forwarders = new Map<string, (value: unknown) => void>();

/** Returns whether an app on some thread listens for a signal. */
export function threadsListenFor(signal: string): boolean {
  return audiences.has(signal);
}

/**
 * The main thread's end of one thread's `process`. It writes the thread's output, sends its IPC
 * messages, and forwards the events that it listens for, until `close`.
 */
export class ProcessLink {
  readonly #post: (message: ProcessToThread) => void;

  constructor(post: (message: ProcessToThread) => void) {
    this.#post = post;
  }

  receive(message: Exclude<ProcessToMain, { type: "exit" }>): void {
    if (message.type === "write") write(message.stream, message.chunk);
    else if (message.type === "send") process.connected && process.send?.(message.message);
    else if (message.isOn) this.#listen(message.event);
    else this.#stopListening(message.event);
  }

  /** Stops forwarding events. Call it when the thread has ended. */
  close(): void {
    for (const event of audiences.keys()) this.#stopListening(event);
  }

  /**
   * All threads share one listener for an event, because Node warns of a leak from the eleventh on.
   */
  #listen(event: string): void {
    const audience = audiences.get(event) ?? new Set();
    audiences.set(event, audience.add(this));
    if (forwarders.has(event)) return;
    const forward = (value: unknown): void => {
      for (const link of audience) link.#post({ type: "emit", event, value });
    };
    forwarders.set(event, forward);
    // No process may listen for SIGKILL or SIGSTOP.
    if (!/^SIG(KILL|STOP)$/.test(event)) process.on(event, forward);
  }

  #stopListening(event: string): void {
    const audience = audiences.get(event);
    if (!audience?.delete(this) || audience.size > 0) return;
    process.off(event, forwarders.get(event) as () => void);
    audiences.delete(event);
    forwarders.delete(event);
  }
}

/** As with console.log, a reader that has gone away does not end the process. */
function write(name: StreamName, chunk: string | Uint8Array): void {
  const stream = process[name];
  stream.write(chunk, (error) => {
    if (error && stream.listenerCount("error") === 0) stream.once("error", () => {});
  });
}
