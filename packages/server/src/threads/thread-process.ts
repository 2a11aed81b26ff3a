// Makes a thread's `process` act as the main thread's does. In a Worker, `exit` ends only the
// thread, no signal arrives, there is no `send`, and output waits for the thread's next turn.

import { syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";
import type { ProcessFacts, ProcessToMain, ProcessToThread, StreamName } from "./messages.js";

type Post = (message: ProcessToMain) => void;

const { exit: exitThread, dlopen } = process;
/**
 * An exit with an error code within this time of an uncaught exception counts as a crash. It leaves
 * the app time to report the exception first.
 */
const CRASH_REPORT_MS = 10_000;
const ONE_THREAD_ONLY = /did not self-register|non-context-aware/;

/**
 * Adapts `process`, and returns the receiver of the main thread's messages. Call it before the app
 * loads.
 */
export function adaptProcess(facts: ProcessFacts, post: Post): (message: ProcessToThread) => void {
  process.argv = facts.argv;
  passOutput("stdout", facts, post);
  passOutput("stderr", facts, post);
  reportListeners(post);
  let thrownAt = Number.NEGATIVE_INFINITY;
  process.on("uncaughtExceptionMonitor", () => {
    thrownAt = performance.now();
  });
  process.exit = (code) => {
    const status = Number(code ?? process.exitCode ?? 0);
    // Node calls `exit` after an uncaught exception, and so do many listeners. That is a crash of
    // one thread, and must not end the process.
    const isCrash = status !== 0 && performance.now() - thrownAt < CRASH_REPORT_MS;
    if (!isCrash && !Reflect.get(process, "_exiting")) post({ type: "exit", code: status });
    return exitThread(code);
  };
  if (facts.hasChannel) passMessages(post);
  process.dlopen = loadAddonOrExplain;
  syncBuiltinESMExports();
  return (message) => {
    if (message.type === "exit") exitThread(message.code);
    else process.emit(message.event as "message", message.value, undefined);
  };
}

/**
 * Posts each write to the main thread before the write returns, so that output survives a crash and
 * is not held up by a long turn.
 */
function passOutput(name: StreamName, { terminals }: ProcessFacts, post: Post): void {
  const stream = process[name];
  stream._writev = (chunks, done) => {
    for (const { chunk, encoding } of chunks) {
      const isText = typeof chunk === "string" && encoding === "utf8";
      // The bytes are copied, because posting a small Buffer would clone its whole pool.
      const bytes = isText ? chunk : new Uint8Array(Buffer.from(chunk, encoding));
      post({ type: "write", stream: name, chunk: bytes });
    }
    done();
  };
  Object.assign(stream, { fd: name === "stdout" ? 1 : 2 });
  const terminal = terminals[name];
  if (terminal === undefined) return;
  const { colorDepth, ...size } = terminal;
  const hasColors = (count = 16): boolean => count <= 2 ** colorDepth;
  Object.assign(stream, size, { isTTY: true, getColorDepth: () => colorDepth, hasColors });
}

function reportListeners(post: Post): void {
  const report = (isOn: boolean) => (event: string | symbol) => {
    const isPassed =
      typeof event === "string" && (event === "message" || event in constants.signals);
    if (isPassed && process.listenerCount(event) === 0) post({ type: "listens", event, isOn });
  };
  process.on("newListener", report(true)).on("removeListener", report(false));
}

/**
 * Gives the thread a `process.send`. pm2 waits for an app's message, and `node --watch` learns by
 * such messages which files were loaded.
 */
function passMessages(post: Post): void {
  const send = (message: unknown, ...rest: unknown[]): boolean => {
    post({ type: "send", message: JSON.parse(JSON.stringify(message)) });
    const callback = rest.at(-1);
    if (typeof callback === "function") process.nextTick(callback, null);
    return true;
  };
  Object.defineProperty(process, "send", { value: send });
  // Node's own getter throws in a Worker, and cannot always be replaced.
  Reflect.defineProperty(process, "connected", { value: true });
}

function loadAddonOrExplain(...values: Parameters<typeof dlopen>): void {
  try {
    dlopen.apply(process, values);
  } catch (error) {
    if (error instanceof Error && ONE_THREAD_ONLY.test(error.message)) {
      const message = `the addon ${values[1]} cannot be loaded by several threads; use --workers in place of --threads`;
      throw Object.assign(new Error(message, { cause: error }), { code: "ERR_DLOPEN_FAILED" });
    }
    throw error;
  }
}
