// What the main thread and a server's threads tell each other. Requests never go this way.

import type { MessagePort } from "node:worker_threads";
import type { Payload } from "#pipe";
import type { NativeConfig } from "../addon.js";
import type { Listening } from "../listen.js";
import type { Readings } from "../readings.js";
import type { Choices, SettledApp } from "../settings/app.js";
import type { ThreadRecording } from "../trace/thread-recorder.js";

/**
 * What every thread of a server is to run: the app's module, and the options to merge with its own.
 */
export interface Program {
  path: string;
  flags: Choices;
  variables: Choices;
  /**
   * The command line's choices, if it started the server. Only then are a thread's globals and
   * garbage collector changed.
   */
  command?: { fastGlobals: boolean; fastFetch: boolean; definesBun: boolean };
}

/** The indexes of the words that a thread shares with the main thread. */
export const Word = { IS_WELCOMED: 0, HEARTBEAT: 1 } as const;

/** The facts about the main thread's `process` that a Worker's `process` lacks. */
export interface ProcessFacts {
  argv: string[];
  hasChannel: boolean;
  /** The size and colour depth of stdout and stderr, for each that is a terminal. */
  terminals: Record<StreamName, { columns: number; rows: number; colorDepth: number } | undefined>;
}

/** An output stream of `process` that a thread writes through the main thread. */
export type StreamName = "stdout" | "stderr";

/** What the main thread passes to a new thread, in its `workerData`. */
export interface ThreadData {
  program: Program;
  seat: number;
  port: MessagePort;
  /**
   * The port on which the `Welcome` arrives. `Bun.serve` must return a server that listens, so the
   * thread blocks until then.
   */
  welcomePort: MessagePort;
  words: Int32Array;
  /** The interval of the thread's heartbeat, or 0 if nothing watches for a stuck thread. */
  heartbeatMs: number;
  /** How long the thread must run before it takes its seat from the thread that has it. */
  trialMs: number;
  /** Whether the server takes no request until this thread has said that it is seated. */
  holdsUpStart: boolean;
  process: ProcessFacts;
}

/**
 * The main thread's answer to `join`: what a thread needs to join the core and describe the server.
 */
export interface Welcome {
  core: number;
  threads: NativeConfig["threads"];
  id: string;
  listening: Omit<Listening, "cleanUp">;
  metricsUrl: string | undefined;
  ticketSecret: Uint8Array;
  trace: boolean;
  /** Whether the process is one of `--workers`, whose topics are joined. */
  isRelayed: boolean;
}

/** A message from one of a server's threads to the main thread. */
export type ToMain =
  /** The app has loaded. Its settings come without their functions. */
  | ({ type: "join" } & SettledApp)
  | { type: "seated"; peerIndex: number }
  /** The app cannot be served, for a reason that needs no stack. */
  | { type: "refused"; code: string; message: string }
  | { type: "stop"; closeConnections: boolean }
  | { type: "finishing" }
  | { type: "readings"; readings: Readings }
  | { type: "recording"; recording: ThreadRecording }
  | { type: "publish"; topic: string; payload: Payload; compress: boolean }
  | { type: "subscribers"; topic: string; change: number }
  | ProcessToMain;

/** A message by which a thread's `process` has the main thread act for it. */
export type ProcessToMain =
  | { type: "write"; stream: StreamName; chunk: string | Uint8Array }
  | { type: "send"; message: unknown }
  /** The app has its first listener for a signal or for `message`, or has lost its last. */
  | { type: "listens"; event: string; isOn: boolean }
  | { type: "exit"; code: number };

/** A message from the main thread to one of the server's threads. */
export type ToThread =
  /** The thread must wait for its last request, run the app's cleanup, and end. */
  | { type: "finish" }
  /** The app has stopped its own server, so the thread may end when it has nothing left to do. */
  | { type: "release" }
  | { type: "record" }
  | { type: "closeSubscribers"; topics: string[] | undefined }
  | ProcessToThread;

/** A message for a thread's `process`: an event to emit, or an order to exit. */
export type ProcessToThread =
  { type: "emit"; event: string; value: unknown } | { type: "exit"; code: number };
