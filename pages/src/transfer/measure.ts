// Times one transfer, on the main thread or in a worker, and checks it against the server's count.

import { distinct } from "handoff-figures/collections";
import { formatBytes } from "handoff-figures/format";
import type { Span, Timeline } from "handoff-figures/timeline";
import type { BrowserThreads, Gauges, TransferFigures } from "handoff-lab/answers";
import { messageOf, sleep } from "../shared/basics.js";
import { protocolOf, watchTimings } from "../shared/lab.js";
import { clockOffsetOf, wireMsOf } from "../shared/ping.js";
import { SERVER, timelineOf } from "../shared/spans.js";
import { browserReadings, pingBriefly, rateAlone, readLab, serverReadings } from "./probes.js";
import { Recording } from "./recording.js";
import { type Outcome, type Plan, routeOf } from "./result.js";
import { STRATEGIES, whyUnsupported } from "./strategies.js";

const FIGURES_TRIES = 20;
const NO_REQUESTS = { bytesSent: 0, bytesReceived: 0, startedAt: 0, ms: 0, connections: 0 };

/** How one transfer ended, with its timeline if it succeeded. A worker posts this to the page. */
export interface Measured {
  outcome: Outcome;
  timeline?: Timeline;
}

export function failure({ protocol, bytes }: Plan, error: unknown): Measured {
  // A buffer that cannot be made throws a RangeError, whose message differs from browser to
  // browser.
  const reason =
    error instanceof RangeError
      ? `The browser has no memory for ${formatBytes(bytes)}`
      : messageOf(error);
  return { outcome: { outcome: "failed", reason: reason.slice(0, 200), protocol } };
}

export async function measure(
  plan: Plan,
  onProgress: (bytes: number) => void,
  cancelled?: AbortSignal,
): Promise<Measured> {
  const reason = whyUnsupported(plan.strategy, plan);
  if (reason !== undefined)
    return { outcome: { outcome: "unsupported", reason, protocol: plan.protocol } };
  // One stream's failure ends the others.
  const streams = new AbortController();
  const stop = (): void => streams.abort();
  cancelled?.addEventListener("abort", stop);
  try {
    return await transfer(plan, new Recording(plan, onProgress, streams.signal), streams.signal);
  } catch (error) {
    stop();
    return failure(plan, error);
  } finally {
    cancelled?.removeEventListener("abort", stop);
  }
}

async function transfer(plan: Plan, recording: Recording, signal: AbortSignal): Promise<Measured> {
  const { direction, bytes } = plan;
  const { id, parts, requests } = recording;
  const { label, bypasses, [direction]: prepare } = STRATEGIES[plan.strategy];
  const senders = await Promise.all(parts.map((part) => prepare?.(part)));
  const timings = watchTimings(id);
  signal.addEventListener("abort", () => timings(0));

  // Reading the browser's threads costs the server time, so it is done outside the gauges'
  // readings.
  const threads = await readLab<BrowserThreads>("browser", signal);
  const gauges = await readLab<Gauges>("gauges", signal);
  await recording.time(() => Promise.all(senders.map((send) => send?.())));
  const ofServer = serverReadings(gauges, await readLab("gauges", signal), plan);
  const readings = {
    ...ofServer,
    ...browserReadings(
      threads,
      await readLab("browser", signal),
      recording.ms,
      Number(ofServer.serverCpuMs),
    ),
    ...recording.readings(),
  };

  const entries = await timings(requests.length);
  const server =
    bypasses === "server" ? NO_REQUESTS : await serverFigures(id, requests.length, signal);
  const browserBytes = recording.deliveredBytes;
  const serverBytes = direction === "download" ? server.bytesSent : server.bytesReceived;
  if (
    browserBytes !== (bypasses === "page" ? 0 : bytes) ||
    serverBytes !== (bypasses === "server" ? 0 : bytes)
  )
    throw new Error(
      `Of ${bytes} bytes, the page counted ${browserBytes} and the server ${serverBytes}`,
    );

  const { startedAt, ms: browserMs } = recording;
  const respondedAt = Math.min(
    startedAt + browserMs,
    ...requests.map((it) => Number(it.respondedAt)),
  );
  const waitMs = direction === "upload" ? browserMs - server.ms : respondedAt - startedAt;
  const pings = await pingBriefly(signal);
  const exchanges = recording.exchanges(entries);
  const timeline = timelineOf({
    id,
    subject: `The newest ${direction} of ${formatBytes(bytes)}: ${label}, ${routeOf(plan)}.`,
    exchanges,
    own: recording.spans(),
    clock: clockOffsetOf(pings, startedAt),
  });
  if (bypasses !== "server") timeline.spans.push(bodySpan(direction, server));
  const outcome: Outcome = {
    outcome: "ok",
    protocol: distinct(entries.map(protocolOf)).join(" and ") || plan.protocol,
    ...{ browserBytes, serverBytes, browserMs, serverMs: server.ms },
    waitMs: requests.length === 0 ? 0 : Math.max(0, waitMs),
    connections: server.connections,
    ...readings,
    roundTripMs: Number(Math.min(...pings.map(wireMsOf)).toFixed(3)),
    browserAloneGbps: await rateAlone(),
  };
  return { outcome, timeline };
}

function bodySpan(
  direction: Plan["direction"],
  { startedAt, ms }: { startedAt: number; ms: number },
): Span {
  const name = direction === "download" ? "sending" : "receiving";
  return { process: SERVER, track: "all requests", name, start: startedAt, end: startedAt + ms };
}

/**
 * Polls for the server's figures. The server notes a request when it ends, which can be a moment
 * after the browser has all of it.
 */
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
