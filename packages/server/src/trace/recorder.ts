// Joins the core's sample of requests with what each JS thread has recorded.

import { loadAddon, type Timing } from "../addon.js";
import type { Core } from "../core/core.js";
import { breakDown, type TracedRequest } from "./breakdown.js";
import { joinMemory, type MemoryFigures } from "./memory.js";
import type { Point, Spread, ThreadRecording } from "./thread-recorder.js";

/** With several threads, the wait for a thread is a stage of its own, which precedes this stage. */
const STAGE_AFTER_QUEUE = "to-js";

/**
 * All that was recorded of one server, from the core and every JS thread, before it is summarised.
 */
export interface Recording {
  stageNames: string[];
  crossesThreads: boolean;
  /** How many JS threads the server has, if it was given that option. */
  threads: number | undefined;
  /** Whether the app is on node:http, and so cannot have the `threads` option. */
  isNodeApp: boolean;
  /** When the recording's clock read 0, in microseconds of Unix time. */
  epochUs: number;
  /** An even sample of all requests. */
  timings: Timing[];
  /** A sample of each route's requests. */
  traced: TracedRequest[];
  /** The share of the time for which a JS thread was busy, while requests came. */
  busyShare: number;
  points: Point[];
  seconds: number;
  requests: number;
  wakeups: { ofJs: number; ofCore: number };
  /** With several threads, `batch`, `waitingBytes` and `loopDelayUs` are the largest of any. */
  batch: Spread;
  waitingBytes: Spread;
  loopDelayUs: Spread;
  memory: MemoryFigures;
  /** The time for which JS threads were busy. */
  busyUs: number;
}

/** Completes a recording from the parts of all the threads that have answered requests. */
export type Assemble = (parts: ThreadRecording[]) => Recording;

/** Starts a recording. Call the returned function at its end, while the core is still open. */
export function beginRecording(core: Core): () => Assemble {
  const [startedAt, requestsBefore] = [core.now(), core.stats().totalRequests];
  return () => {
    const sample = core.takeTrace();
    const requests = core.stats().totalRequests - requestsBefore;
    const seconds = (core.now() - startedAt) / 1e6;
    return (parts) => ({ ...assemble(core, sample, parts), requests, seconds });
  };
}

function assemble(
  { mode, threads, readsOwnRequests }: Core,
  sample: Timing[],
  parts: ThreadRecording[],
): Omit<Recording, "requests" | "seconds"> {
  const sum = (read: (part: ThreadRecording) => number): number =>
    parts.reduce((total, part) => total + read(part), 0);
  const largest = (name: "batch" | "waitingBytes" | "loopDelayUs"): Spread => {
    const [p50, p99, max] = (["p50", "p99", "max"] as const).map((figure) =>
      Math.max(0, ...parts.map((part) => part[name][figure])),
    );
    return { p50, p99, max };
  };
  const wakeupsOf = (end: "ofJs" | "ofNative"): number =>
    mode.hasOwnThread ? sum(({ wakeups }) => wakeups[end]) : 0;
  const stageNames = loadAddon().stageNames();
  const queueStage = stageNames.indexOf(STAGE_AFTER_QUEUE);
  const withQueue = ({ offeredAt, times, ...rest }: Timing): Timing => ({
    ...rest,
    times: times.toSpliced(queueStage + 1, 0, offeredAt ?? times[queueStage]),
  });
  const timings = sample.filter(({ isInEvenSample }) => isInEvenSample);
  return {
    stageNames: threads ? stageNames.toSpliced(queueStage, 0, "queue") : stageNames,
    crossesThreads: mode.hasOwnThread,
    threads,
    isNodeApp: readsOwnRequests,
    epochUs: Math.round(loadAddon().traceEpoch()),
    timings: threads ? timings.map(withQueue) : timings,
    traced: breakDown(
      sample.filter(({ weight }) => weight > 0),
      parts.flatMap(({ activities }) => activities),
    ),
    busyShare: sum(({ load }) => load.active) / sum(({ load }) => load.active + load.idle) || 0,
    points: parts.flatMap(({ points }) => points).sort((a, b) => a.time - b.time),
    wakeups: { ofJs: wakeupsOf("ofJs"), ofCore: wakeupsOf("ofNative") },
    batch: largest("batch"),
    waitingBytes: largest("waitingBytes"),
    loopDelayUs: largest("loopDelayUs"),
    memory: joinMemory(parts.map(({ memory }) => memory)),
    busyUs: 1000 * sum(({ load }) => load.active),
  };
}
