// What differs between the systems that a server runs on. The addon has its own such modules.

import type { ChildProcess } from "node:child_process";
import { HandoffError } from "./errors.js";

/** What one operating system supports, and how its processes are signalled. */
export interface Platform {
  name: string;
  /** Whether the core can run on Node's event loop, as the `inline` mode needs. */
  hasInline: boolean;
  /** Whether the kernel spreads a port's connections over the sockets that share it. */
  sharesPorts: boolean;
  hasUnixSockets: boolean;
  /** Whether another process can send SIGHUP and SIGUSR2. */
  hasUserSignals: boolean;
  stopSignals: NodeJS.Signals[];
  /** Forwards a signal that this process has received to a child. */
  passSignal(child: ChildProcess, signal: NodeJS.Signals): void;
  /** Ends this process as `signal` does when nothing listens for it. */
  raise(signal: NodeJS.Signals): void;
}

const LINUX: Platform = {
  name: "Linux",
  hasInline: true,
  sharesPorts: true,
  hasUnixSockets: true,
  hasUserSignals: true,
  stopSignals: ["SIGTERM", "SIGINT"],
  passSignal: (child, signal) => child.kill(signal),
  raise: (signal) => process.kill(process.pid, signal),
};

const MACOS: Platform = { ...LINUX, name: "macOS", sharesPorts: false };

const WINDOWS: Platform = {
  name: "Windows",
  hasInline: false,
  sharesPorts: false,
  hasUnixSockets: false,
  hasUserSignals: false,
  stopSignals: ["SIGINT", "SIGBREAK"],
  passSignal(child, signal): void {
    // The console has sent any other signal to the child too, and `kill` would end the child at
    // once.
    if (signal === "SIGTERM") child.kill();
  },
  raise: () => process.exit(1),
};

export const PLATFORM: Platform =
  process.platform === "win32" ? WINDOWS : process.platform === "darwin" ? MACOS : LINUX;

export function unsupportedHere(what: string, wayOut: string): HandoffError {
  const message = `${what} does not work on ${PLATFORM.name}; ${wayOut}`;
  return new HandoffError("ERR_HANDOFF_UNSUPPORTED_OPTION", message);
}
