// Runs one test of the official client, and decides from its measurements whether it worked.

import ndt7 from "@m-lab/ndt7";
import type { Ndt7Measurement } from "handoff-lab/answers";
import { sleep, unlessAborted } from "../shared/basics.js";
import type { Ndt7Result } from "./result.js";

export const TEST_MS = 10_000;
/**
 * A shorter test has failed. The client itself reports success even after its timeout, or when the
 * socket closes early.
 */
const MIN_MS = 0.8 * TEST_MS;
/** The client's own timeout. */
const MAX_MS = 12_000;
/** On a busy machine, Firefox holds a worker's messages until a fast download is over. */
const LATE_MESSAGES_MS = 5000;

/** Without these settings the client would look for one of M-Lab's servers. */
const CONFIG = {
  server: location.host,
  protocol: location.protocol === "https:" ? "wss" : "ws",
  loadbalancer: `${location.origin}/ndt/no-locate-service`,
  mlabDataPolicyInapplicable: true,
  downloadworkerfile: "/assets/ndt7-download-worker.js",
  uploadworkerfile: "/assets/ndt7-upload-worker.js",
};

/** One measurement by one end: the bytes that it has counted in the `ms` since the test began. */
export interface Sample {
  clock: "browser" | "server";
  bytes: number;
  ms: number;
}

type Measured =
  | { Source: "server"; Data: Ndt7Measurement }
  | { Source: "client"; Data: { ElapsedTime: number; NumBytes: number } };

type Outcome = Omit<Ndt7Result, "id" | "time" | "device" | "mode" | "protocol">;

export async function runTest(
  direction: Ndt7Result["direction"],
  onSample: (sample: Sample) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  const samples: Record<Sample["clock"], Sample[]> = { browser: [], server: [] };
  let kernel: Ndt7Measurement["TCPInfo"];
  let error: unknown;
  const callbacks = {
    error(cause: unknown): void {
      error ??= cause ?? "error";
    },
    [`${direction}Measurement`]({ Source, Data }: Measured): void {
      const sample: Sample =
        Source === "server"
          ? { clock: "server", bytes: Data.AppInfo.NumBytes, ms: Data.AppInfo.ElapsedTime / 1000 }
          : { clock: "browser", bytes: Data.NumBytes, ms: Data.ElapsedTime * 1000 };
      if (sample.ms > MAX_MS) return;
      if (Source === "server") kernel = Data.TCPInfo;
      samples[sample.clock].push(sample);
      onSample(sample);
    },
  };
  const urls = ndt7.discoverServerURLs({ ...CONFIG }, callbacks);
  // On a slow link, the sender's last measurements may still be on their way.
  const measuredMs = () => samples[direction === "download" ? "browser" : "server"].at(-1)?.ms ?? 0;
  const { result, worker } = withItsWorker(() => ndt7[`${direction}Test`](CONFIG, callbacks, urls));
  try {
    await unlessAborted(result, signal);
    if (error === undefined && measuredMs() < MIN_MS)
      await unlessAborted(Promise.race([worker?.completed, sleep(LATE_MESSAGES_MS)]), signal);
  } finally {
    worker?.stop();
  }

  const [browser, server] = [samples.browser.at(-1), samples.server.at(-1)];
  const failed = (reason: string): Outcome => ({
    direction,
    outcome: "failed",
    reason: reason.slice(0, 200),
  });
  if (error !== undefined) return failed(`The client's WebSocket failed: ${error}`);
  if (!browser?.bytes || !server?.bytes) return failed("The test ended with no measurement");
  const ms = measuredMs();
  if (ms < MIN_MS) return failed(`The measurements stopped after ${(ms / 1000).toFixed(1)} s`);
  return {
    direction,
    outcome: "ok",
    browserBytes: browser.bytes,
    browserMs: browser.ms,
    serverBytes: server.bytes,
    serverMs: server.ms,
    minRttMs: kernel?.MinRTT === undefined ? undefined : kernel.MinRTT / 1000,
    retransmittedBytes: direction === "download" ? kernel?.BytesRetrans : undefined,
    browserCurve: toCurve(samples.browser),
    serverCurve: toCurve(samples.server),
  };
}

function toCurve(samples: Sample[]): string {
  return samples.map(({ ms, bytes }) => `${Math.round(ms)}:${Math.max(0, bytes)}`).join(" ");
}

export function fromCurve(clock: Sample["clock"], curve = ""): Sample[] {
  const pairs = [...curve.matchAll(/(\d+):(\d+)/g)];
  return pairs.map(([, ms, bytes]) => ({ clock, ms: Number(ms), bytes: Number(bytes) }));
}

interface CaughtWorker {
  /** Resolves when the page has had the worker's last message. */
  completed: Promise<void>;
  stop(): void;
}

/**
 * Catches the worker that the client makes as it starts. The client cannot be cancelled, and at its
 * timeout would end the worker with measurements undelivered.
 */
function withItsWorker<T>(start: () => T): { result: T; worker: CaughtWorker | undefined } {
  const RealWorker = Worker;
  let worker: CaughtWorker | undefined;
  globalThis.Worker = class extends RealWorker {
    constructor(url: string | URL) {
      super(url);
      const completed = new Promise<void>((resolve) =>
        this.addEventListener("message", ({ data }) => data?.MsgType === "complete" && resolve()),
      );
      worker = { completed, stop: () => super.terminate() };
    }

    override terminate(): void {}
  };
  try {
    return { result: start(), worker };
  } finally {
    globalThis.Worker = RealWorker;
  }
}
