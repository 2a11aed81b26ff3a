// What signals, and a worker's primary, can tell a running server to do.

import { isMainThread } from "node:worker_threads";
import type { Server } from "../api/server.js";
import { PLATFORM } from "../platform.js";
import { readTlsFiles, type TlsFiles } from "../settings/tls-files.js";
import { PASSED_SIGNALS, type PassedSignal } from "./channel.js";
import { dieBy, exitAfter, exitOnFailure, exitSoon } from "./exit.js";

/**
 * A second stop signal within this time is ignored. npm passes on a Ctrl-C that the terminal has
 * also sent, and that is not a second Ctrl-C.
 */
export const ECHO_MS = 500;
/** After the stop, how long the app's timers and sockets may keep the process from ending. */
const LINGER_MS = 1000;
/** With no `stopTimeout`, this is how long the app's own cleanup may take after the stop. */
export const DEFAULT_CLEANUP_SECONDS = 10;

/**
 * The orders that a process or thread can be given about its servers. Each way of stopping ends
 * that process or thread.
 */
export interface Control {
  /** Stops gracefully, once `ready` has resolved. */
  stop(ready?: Promise<void>): void;
  /**
   * Stops as `stop` does, for a thread or worker that has had no signal. The app hears SIGTERM
   * after its last request.
   */
  retire(ready?: Promise<void>): void;
  /** Closes every connection, and exits without running `afterStop`. */
  forceStop(): void;
  reloadCertificate(): void;
}

/** What a control needs of a server. */
export type Controlled = Pick<Server<unknown>, "stop" | "reloadTls">;

interface Duties {
  /**
   * Returns the time limit for `afterStop`, and for an app that listens for the stop signal itself.
   */
  cleanupSeconds(): number;
  /** The servers whose certificate comes from the command's files. */
  tlsFilesOf?: Map<Controlled, TlsFiles>;
  afterStop?: () => unknown;
}

export function controlOf(
  servers: Controlled[],
  { cleanupSeconds, tlsFilesOf = new Map(), afterStop }: Duties,
): Control {
  let hookHasEnded: Promise<void> | undefined;
  const stop = async (force: boolean, ready?: Promise<void>, isRetiring = false): Promise<void> => {
    // An app that listens for the signal too has its own things to close. On the main thread one of
    // the listeners is ours, and in another thread none is.
    const appCleansUp = PLATFORM.stopSignals.some(
      (signal) => process.listenerCount(signal) > Number(isMainThread),
    );
    if (ready) await ready;
    await Promise.all(servers.map((server) => server.stop(force)));
    if (isRetiring) process.emit("SIGTERM", "SIGTERM");
    if (force) exitSoon();
    hookHasEnded ??= afterStop && runHook(afterStop, cleanupSeconds());
    await hookHasEnded;
    await exitAfter(Math.max(LINGER_MS, appCleansUp ? cleanupSeconds() * 1000 : 0));
  };
  return {
    stop: (ready) => void stop(false, ready),
    retire: (ready) => void stop(false, ready, true),
    forceStop: () => void stop(true),
    reloadCertificate(): void {
      if (tlsFilesOf.size === 0) return;
      try {
        for (const [server, files] of tlsFilesOf) server.reloadTls(readTlsFiles(files));
        console.error("handoff: reloaded the certificate");
      } catch (error) {
        console.error(`handoff: keeping the old certificate: ${(error as Error).message}`);
      }
    },
  };
}

/** Runs `afterStop`. If it fails, or takes over `seconds`, the process says so and exits with 1. */
async function runHook(afterStop: () => unknown, seconds: number): Promise<void> {
  const giveUp = (): never => exitOnFailure(new Error(`afterStop did not end within ${seconds} s`));
  const timer = seconds > 0 ? setTimeout(giveUp, Math.min(seconds * 1000, 2 ** 31 - 1)) : undefined;
  try {
    await afterStop();
  } catch (cause) {
    exitOnFailure(new Error("afterStop failed", { cause }));
  }
  clearTimeout(timer);
}

export function handleStopSignals(control: Pick<Control, "stop" | "forceStop">): void {
  let firstAt: number | undefined;
  const onSignal = (): void => {
    if (firstAt === undefined) control.stop();
    else if (performance.now() - firstAt > ECHO_MS) control.forceStop();
    firstAt ??= performance.now();
  };
  // This listener goes first, so that an app's `once` listener is still there to be counted.
  for (const signal of PLATFORM.stopSignals) process.prependListener(signal, onSignal);
}

/**
 * Connects the process's signals to `control`. Unless `reloads` says that there is a certificate to
 * reload, SIGHUP keeps its usual meaning: the terminal has closed.
 */
export function handleSignals(control: Control, reloads: boolean): void {
  handleStopSignals(control);
  if (reloads) process.on("SIGHUP", control.reloadCertificate);
  for (const signal of PASSED_SIGNALS) {
    // This listener is removed before the app's run, as some of those end the process only if they
    // are alone.
    process.prependOnceListener(signal, () => process.listenerCount(signal) === 0 && dieBy(signal));
  }
}

function ignore(): void {}

/** Keeps `signal` from ending the process. */
export function ignoreSignal(signal: PassedSignal): void {
  process.on(signal, ignore);
}

export function isHandled(signal: PassedSignal): boolean {
  return process.listeners(signal).some((listener) => listener !== ignore);
}
