// The signal that brings new code into a running server.

import { isatty } from "node:tty";
import { inspect } from "node:util";
import { FailedStart } from "../crew.js";
import { HandoffError } from "../errors.js";
import { PLATFORM } from "../platform.js";
import type { PassedSignal } from "./channel.js";

/**
 * The standard descriptors that were a terminal at the start. Once the terminal has closed,
 * `isatty` is false for them.
 */
const TERMINALS = [0, 1, 2].filter(isatty);

/** The threads or workers that a reload replaces, and where it reports the outcome. */
export interface Reloadable {
  /** What is replaced, in the plural. */
  readonly noun: "threads" | "workers";
  /** Replaces them all. Resolves to false if a later call or a stop has cut that short. */
  replaceAll(): Promise<boolean>;
  warn(message: string): void;
}

/**
 * Starts a reload if `signal` asks for one, and returns whether it did. With no `chosen` signal,
 * SIGHUP asks for one unless the app or the certificate uses it. A SIGHUP from a terminal that has
 * closed never does.
 */
export function reloadOn(
  signal: PassedSignal,
  chosen: PassedSignal | undefined,
  isInUse: boolean,
  target: Reloadable,
): boolean {
  if (signal !== (chosen ?? "SIGHUP") || (chosen === undefined && isInUse)) return false;
  if (!PLATFORM.hasUserSignals || (signal === "SIGHUP" && !TERMINALS.every(isatty))) return false;
  const { noun } = target;
  target.replaceAll().then(
    (isDone) => isDone && target.warn(`replaced the ${noun}`),
    (error) => target.warn(`the new code fails, so the remaining ${noun} stay: ${describe(error)}`),
  );
  return true;
}

function describe(error: unknown): string {
  if (!(error instanceof FailedStart)) return inspect(error);
  const { message, cause } = error;
  if (cause === undefined) return message;
  return cause instanceof HandoffError ? cause.message : `${message}\n${inspect(cause)}`;
}
