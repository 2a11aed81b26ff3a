// `--workers`: processes that share a port by SO_REUSEPORT, and the primary that keeps them going.

import cluster, { type Worker } from "node:cluster";
import { once } from "node:events";
import { createServer } from "node:net";
import { listenError } from "../errors.js";
import type { Settings } from "../settings/index.js";
import { type Control, STOP_SIGNALS } from "./control.js";

/** How the primary tells later workers which port the first one got. */
const PORT_VARIABLE = "HANDOFF_WORKER_PORT";
/** A worker that keeps dying is started no more often than this. */
const RESTART_INTERVAL_MS = 1000;

export interface Listening {
  port: number;
  banner: string;
}

type Message = { listening?: Listening; command?: "reload" } | undefined;

export class Primary implements Control {
  readonly #workers = new Set<Worker>();
  #stopping = false;

  /** If a worker fails to start, it has said why, and this process ends with an error too. */
  async start(count: number): Promise<void> {
    try {
      const { port, banner } = await this.#fork(undefined);
      await Promise.all(Array.from({ length: count - 1 }, () => this.#fork(port)));
      console.log(`${banner} with ${count} ${count === 1 ? "worker" : "workers"}`);
    } catch {
      if (!this.#stopping) process.exitCode = 1;
      this.stop();
    }
  }

  stop(): void {
    this.#stopping = true;
    // A signal also ends a worker that is still starting, and lets the app hear of the stop.
    for (const worker of this.#workers) worker.process.kill("SIGTERM");
  }

  forceStop(): void {
    for (const worker of this.#workers) worker.process.kill("SIGKILL");
  }

  readonly reload = (): void => {
    for (const worker of this.#workers)
      worker.send({ command: "reload" } satisfies Message, () => {});
  };

  /** Resolves when the worker listens, and rejects if it ends before that. */
  #fork(sharedPort: number | undefined, isReplacement = false): Promise<Listening> {
    if (this.#stopping) return Promise.reject();
    const worker = cluster.fork({ [PORT_VARIABLE]: sharedPort ?? "" });
    const startedAt = performance.now();
    let portToReplaceOn = isReplacement ? sharedPort : undefined;
    this.#workers.add(worker);
    return new Promise((resolve, reject) => {
      worker.on("error", (error) => console.error(`handoff: a worker failed: ${error.message}`));
      worker.on("message", (message: Message) => {
        if (message?.listening === undefined) return;
        portToReplaceOn = message.listening.port;
        resolve(message.listening);
      });
      worker.on("exit", (code, signal) => {
        this.#workers.delete(worker);
        reject();
        if (this.#stopping || portToReplaceOn === undefined) return;
        const how = signal ?? `code ${code}`;
        console.error(`handoff: worker ${worker.process.pid} ended with ${how}; starting another`);
        const delay = Math.max(0, startedAt + RESTART_INTERVAL_MS - performance.now());
        setTimeout(() => this.#fork(portToReplaceOn, true).catch(() => {}), delay);
      });
    });
  }
}

export const isWorker: boolean = cluster.isWorker && PORT_VARIABLE in process.env;

/** The settings with which this worker joins the others. */
export async function sharePort(settings: Settings): Promise<Settings> {
  const shared = process.env[PORT_VARIABLE];
  if (shared) return { ...settings, reusePort: true, port: Number(shared) };
  if (!settings.reusePort) await assertPortIsFree(settings);
  return { ...settings, reusePort: true };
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

export function obeyPrimary(control: Control, listening: Listening): void {
  // A terminal signals the whole group, so only the primary can tell a second Ctrl-C.
  for (const signal of STOP_SIGNALS) process.prependListener(signal, control.stop);
  process.on("SIGHUP", () => {});
  process.on("message", (message: Message) => message?.command === "reload" && control.reload());
  // node:cluster would exit at once when the primary dies, with requests still open.
  process.removeAllListeners("disconnect").on("disconnect", control.stop);
  process.send?.({ listening } satisfies Message);
  process.channel?.unref();
}
