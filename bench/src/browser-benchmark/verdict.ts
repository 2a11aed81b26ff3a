// Judges what limits a browser's transfer, by comparing it with the native client on both routes.

import { groupBy, matching } from "handoff-figures/collections";
import {
  type Estimate,
  gigabitsPerSecond,
  mean,
  median,
  ratioByRound,
} from "handoff-figures/statistics";
import {
  type BrowserPart,
  CLEARLY_SLOWER,
  type Evidence,
  judge,
  type Limit,
} from "handoff-figures/verdict";
import { cpuMsOf } from "handoff-pages/transfer/costs";
import type { TransferResult } from "handoff-pages/transfer/result";
import { isControl } from "handoff-pages/transfer/strategies";
import { browserRate, readingsOf, serverRate } from "handoff-pages/transfer/verdicts";
import type { BrowserRun, Data, NativeRun } from "./saved-run.js";

/** Above this share of the machine's CPU, the client and the server were competing for it. */
const CORES_ARE_FULL = 0.85;
/** Other programs that use this much of a core change the figures. */
const MIN_BUSY_CORES = 0.4;

const SHORT_PARTS: Record<BrowserPart, string> = {
  network: "network",
  crossing: "crossing",
  page: "page's thread",
  storage: "blob storage",
};

/** The verdict on the repeated runs of one client, strategy, protocol and mode. */
export interface Finding {
  /** The limit, or undefined if the rounds are too few or too noisy to tell. */
  limit: Limit | undefined;
  part?: BrowserPart;
  /** Whether the verdict might differ if the client and the server had cores of their own. */
  isUnsafe: boolean;
  /** The browser's rate ÷ the native client's. */
  browserShare?: Estimate;
}

export function shortText(finding: Finding | undefined): string {
  if (finding === undefined || isOneSample(finding)) return "";
  const { limit, part, isUnsafe } = finding;
  if (limit === undefined) return "too noisy";
  return `${limit}${part ? `: ${SHORT_PARTS[part]}` : ""}${isUnsafe ? "?" : ""}`;
}

export function isOneSample({ browserShare }: Finding): boolean {
  return browserShare?.interval === undefined;
}

/**
 * Returns how many cores other programs usually took, or undefined if that is too few to matter.
 */
export function busyCoresOf({ busyCores = [] }: Data): number | undefined {
  const cores = median(busyCores)?.estimate ?? 0;
  return cores >= MIN_BUSY_CORES ? cores : undefined;
}

export function resultsOf(runs: BrowserRun[]): TransferResult[] {
  return runs.flatMap(({ result }) => (result?.outcome === "ok" ? result : []));
}

/**
 * Returns the rate by the browser's clock, which includes the time to get an upload's body ready.
 */
export function rateByBrowser({ result }: BrowserRun): number {
  return result ? browserRate(result) : Number.NaN;
}

export function rateByServer({ result }: BrowserRun): number {
  return result ? serverRate(result) : Number.NaN;
}

/** Groups runs into cells, each of which gets one verdict. */
export function cellsOf(runs: BrowserRun[]): BrowserRun[][] {
  return groupBy(runs, (run) => [run.browser, run.mode, run.direction, run.strategy, run.column]);
}

/**
 * Returns the rate by the receiver's clock. For an upload that is the server's, since the browser's
 * also counts the time to get the body ready.
 */
export function rateOf(run: BrowserRun | NativeRun): number {
  if ("strategy" in run) return run.direction === "upload" ? rateByServer(run) : rateByBrowser(run);
  return gigabitsPerSecond(Number(run.figures?.bytes), Number(run.figures?.ms));
}

export function ratioOf(
  runs: (BrowserRun | NativeRun)[],
  against: (BrowserRun | NativeRun)[],
): Estimate | undefined {
  return ratioByRound(runs, against, rateOf);
}

const meanOf = (values: number[]): number => mean(values.filter(Number.isFinite));

/**
 * Gathers evidence about the server from the native client's runs on both routes. They must share a
 * mode, column and direction.
 */
function evidenceOf(native: NativeRun[], cpuCount: number): Evidence & { isUnsafe: boolean } {
  const onJs = matching(native, { route: "js" });
  const coresOf = (read: (run: NativeRun) => number | undefined): number =>
    meanOf(onJs.map((run) => Number(read(run)) / Number(run.figures?.ms)));
  const [server, client] = [coresOf((it) => it.serverCpuMs), coresOf((it) => it.figures?.cpuMs)];
  return {
    route: ratioOf(onJs, matching(native, { route: "native" })),
    serverRunning: server || 0,
    // The comparison is negated so that unmeasured CPU time, which is NaN, counts as unsafe.
    isUnsafe: !((server + client) / cpuCount < CORES_ARE_FULL),
  };
}

const rivalAt = (ratio: Estimate) => ({ name: "a native client", ratio });

/** Judges what limits the native client itself. */
export function findNativeLimit(native: NativeRun[], cpuCount: number): Finding {
  const evidence = evidenceOf(native, cpuCount);
  const { limit } = judge({ ...evidence, rival: rivalAt({ estimate: 1 }) });
  return { limit, isUnsafe: evidence.isUnsafe };
}

/** `runs` must share a browser, strategy, mode, column and direction, and be on the JS route. */
export function findLimit(runs: BrowserRun[], data: Data, cpuCount: number): Finding | undefined {
  const { mode, column, direction, strategy } = runs[0];
  const native = matching(data.native, { mode, column, direction });
  const evidence = evidenceOf(native, cpuCount);
  const browserShare = ratioOf(runs, matching(native, { route: "js" }));
  if (isControl(strategy) || browserShare === undefined || evidence.route === undefined)
    return undefined;
  const unknown = { limit: undefined, isUnsafe: true, browserShare };
  if (isOneSample(unknown)) return unknown;
  const { unseen, browser } = readingsOf(resultsOf(runs));
  const { limit, part } = judge({ ...evidence, unseen, browser, rival: rivalAt(browserShare) });
  const isBusy = busyCoresOf(data) !== undefined;
  // Other programs hold back every client alike, just as a slow wire would, so the two cannot be
  // told apart.
  if (isBusy && limit === "wire") return unknown;
  const isUnsafe =
    limit === "browser" ? !outlastsSharing(runs, browserShare, cpuCount) : evidence.isUnsafe;
  return { limit, part, isUnsafe: isBusy || isUnsafe, browserShare };
}

/** Returns whether the browser would still be the slower if it also had the server's CPU time. */
function outlastsSharing(runs: BrowserRun[], browserShare: Estimate, cpuCount: number): boolean {
  const usedMs = ({ result, serverCpuMs, machineCpuMs }: BrowserRun): number =>
    (result && cpuMsOf(result) + Number(serverCpuMs)) || Number(machineCpuMs);
  const busy = meanOf(runs.map((run) => usedMs(run) / Number(run.result?.browserMs) / cpuCount));
  const serverShare = meanOf(runs.map((run) => Number(run.serverCpuMs) / usedMs(run)));
  const withServersCpu = browserShare.estimate / (1 - serverShare);
  return busy < CORES_ARE_FULL || (serverShare < 1 && withServersCpu < CLEARLY_SLOWER);
}
