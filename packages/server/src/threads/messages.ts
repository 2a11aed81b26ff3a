// What the main thread and a server's threads tell each other. Requests never go this way.

import type { MessagePort } from "node:worker_threads";
import type { Payload } from "#pipe";
import type { NativeConfig } from "../addon.js";
import type { Listening } from "../listen.js";
import type { Readings } from "../readings.js";
import type { Choices, SettledApp } from "../settings/app.js";
import type { ThreadRecording } from "../trace/thread-recorder.js";

/** What every thread of a server is to run. */
export interface Program {
  path: string;
  flags: Choices;
  variables: Choices;
  /** Only the command line changes a thread's globals and its collector. */
  command?: { fastGlobals: boolean; fastFetch: boolean; definesBun: boolean };
}

/** The places in a thread's shared words. */
export const Word = { IS_WELCOMED: 0, HEARTBEAT: 1 } as const;

/** What a thread's `process` lacks of the main thread's. */
export interface ProcessFacts {
  argv: string[];
  hasChannel: boolean;
  /** For stdout and stderr, where each is a terminal. */
  terminals: Record<StreamName, { columns: number; rows: number; colorDepth: number } | undefined>;
}

export type StreamName = "stdout" | "stderr";

export interface ThreadData {
  program: Program;
  seat: number;
  port: MessagePort;
  /** `Bun.serve` returns a server that listens, so the thread blocks until its welcome is here. */
  welcomePort: MessagePort;
  words: Int32Array;
  /** It is 0 if nothing watches for a stuck thread. */
  heartbeatMs: number;
  /** How long it must run before it takes its seat from the thread that has it. */
  trialMs: number;
  process: ProcessFacts;
}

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

export type ProcessToMain =
  | { type: "write"; stream: StreamName; chunk: string | Uint8Array }
  | { type: "send"; message: unknown }
  /** The app has its first listener for a signal or for `message`, or has lost its last. */
  | { type: "listens"; event: string; isOn: boolean }
  | { type: "exit"; code: number };

export type ToThread =
  /** Wait for the last request, run the app's cleanup, and end. */
  | { type: "finish" }
  /** The app has stopped its own server, so the thread may end when it has nothing left to do. */
  | { type: "release" }
  | { type: "record" }
  | { type: "closeSubscribers"; topics: string[] | undefined }
  | ProcessToThread;

export type ProcessToThread =
  { type: "emit"; event: string; value: unknown } | { type: "exit"; code: number };
