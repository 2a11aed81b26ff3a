// What signals, and a worker's primary, can tell a running server to do.

import type { Server } from "../types.js";
import { readTlsFiles, type TlsFiles } from "./tls-files.js";

export const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

/** npm passes on a Ctrl-C that the terminal has also sent, and that is not a second one. */
const ECHO_MS = 500;
/** After the stop, how long the app's timers and sockets may keep the process from ending. */
const LINGER_MS = 1000;

export interface Control {
  stop(): void;
  forceStop(): void;
  reload(): void;
}

export function controlOf(
  servers: Server<unknown>[],
  stopTimeout: number,
  tlsFiles: TlsFiles | undefined,
): Control {
  const stop = async (force: boolean): Promise<void> => {
    // An app that listens for the signal too has its own things to close.
    const appCleansUp = STOP_SIGNALS.some((signal) => process.listenerCount(signal) > 1);
    await Promise.all(servers.map((server) => server.stop(force)));
    const linger = force ? 0 : Math.max(LINGER_MS, appCleansUp ? stopTimeout * 1000 : 0);
    setTimeout(() => process.exit(), linger).unref();
  };
  return {
    stop: () => void stop(false),
    forceStop: () => void stop(true),
    reload(): void {
      if (tlsFiles === undefined) return;
      try {
        const tls = readTlsFiles(tlsFiles);
        for (const server of servers) if (server.url.protocol === "https:") server.reloadTls(tls);
        console.error("handoff: reloaded the certificate");
      } catch (error) {
        console.error(`handoff: keeping the old certificate: ${(error as Error).message}`);
      }
    },
  };
}

/** Without a certificate to reload, SIGHUP keeps its meaning: the terminal has closed. */
export function obeySignals(control: Control, reloads: boolean): void {
  let firstAt: number | undefined;
  const onSignal = (): void => {
    if (firstAt === undefined) control.stop();
    else if (performance.now() - firstAt > ECHO_MS) control.forceStop();
    firstAt ??= performance.now();
  };
  // First in line, so that an app's `once` listener can still be counted.
  for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal);
  if (reloads) process.on("SIGHUP", control.reload);
}
