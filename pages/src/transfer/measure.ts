// Times one transfer, on the main thread or in a worker, and checks it against the server's count.

import { distinct } from "handoff-figures/collections";
import { sum } from "handoff-figures/statistics";
import type { TransferFigures } from "handoff-lab/answers";
import { messageOf, newId, sleep } from "../shared/basics.js";
import { protocolOf, watchTiming } from "../shared/lab.js";
import { changeIn, rateAlone, readGauges, watchingThread } from "./probes.js";
import type { Outcome, Plan } from "./result.js";
import { PREPARE, whyUnsupported } from "./strategies.js";

/** More reports than this would cost the transfer time. */
const PROGRESS_INTERVAL_MS = 200;
const FIGURES_TRIES = 20;

export function failure({ protocol }: Plan, error: unknown): Outcome {
  return { outcome: "failed", reason: messageOf(error).slice(0, 200), protocol };
}

export async function measure(
  plan: Plan,
  onProgress: (bytes: number) => void,
  cancelled?: AbortSignal,
): Promise<Outcome> {
  const reason = whyUnsupported(plan);
  if (reason !== undefined) return { outcome: "unsupported", reason, protocol: plan.protocol };
  // One stream's failure ends the others.
  const streams = new AbortController();
  const stop = (): void => streams.abort();
  cancelled?.addEventListener("abort", stop);
  try {
    return await transfer(plan, onProgress, streams.signal);
  } catch (error) {
    stop();
    return failure(plan, error);
  } finally {
    cancelled?.removeEventListener("abort", stop);
  }
}

async function transfer(
  plan: Plan,
  onProgress: (bytes: number) => void,
  signal: AbortSignal,
): Promise<Outcome> {
  const { direction, strategy, route, bytes, streams } = plan;
  const id = newId();
  const moved = new Array<number>(streams).fill(0);
  let respondedAt: number | undefined;
  let reportedAt = performance.now();
  const parts = moved.map((_, index) => {
    const size = Math.floor((bytes + index) / streams);
    return {
      // Browsers hold back a request for a URL that is already in flight.
      url: `${route === "native" ? "/native" : ""}/api/${size}?id=${id}&stream=${index}`,
      bytes: size,
      signal,
      onResponse(): void {
        respondedAt ??= performance.now();
      },
      onProgress(soFar: number): void {
        moved[index] = soFar;
        if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
        reportedAt = performance.now();
        onProgress(sum(moved));
      },
    };
  });
  const senders = parts.map(PREPARE[direction][strategy]);
  const timings = parts.map(({ url }) => watchTiming(url));
  signal.addEventListener("abort", () => timings.map((timing) => timing()));

  const before = await readGauges(signal);
  const startedAt = performance.now();
  const [counts, threadBlocked] = await watchingThread(() =>
    Promise.all(senders.map((send) => send())),
  );
  const [browserBytes, browserMs] = [sum(counts), performance.now() - startedAt];
  const readings = changeIn(before, await readGauges(signal), plan);

  const entries = await Promise.all(timings.map((timing) => timing()));
  const server = await serverFigures(id, streams, signal);
  const serverBytes = direction === "download" ? server.bytesSent : server.bytesReceived;
  if (browserBytes !== bytes || serverBytes !== bytes) {
    throw new Error(
      `Of ${bytes} bytes, the page counted ${browserBytes} and the server ${serverBytes}`,
    );
  }
  const waitMs =
    direction === "download" ? (respondedAt ?? startedAt) - startedAt : browserMs - server.ms;
  return {
    outcome: "ok",
    protocol: distinct(entries.map(protocolOf)).join(" and "),
    browserBytes,
    serverBytes,
    browserMs,
    serverMs: server.ms,
    waitMs: Math.max(0, waitMs),
    connections: server.connections,
    ...readings,
    threadBlocked,
    browserAloneGbps: await rateAlone(signal),
  };
}

/** The server notes a request when it ends, which can be a moment after the browser has it all. */
async function serverFigures(
  id: string,
  requests: number,
  signal: AbortSignal,
): Promise<TransferFigures> {
  for (let tries = 0; tries < FIGURES_TRIES; tries++) {
    const figures: TransferFigures = await (await fetch(`/lab/transfers/${id}`, { signal })).json();
    if (figures.requests >= requests) return figures;
    await sleep(50);
  }
  throw new Error("The server has no record of this transfer");
}
