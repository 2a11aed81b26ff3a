// What limits a transfer, judged against the native client on both routes.

import { groupBy, matching } from "handoff-figures/collections";
import { type Estimate, gigabitsPerSecond, mean, ratioByRound } from "handoff-figures/statistics";
import { CLEARLY_SLOWER, type Evidence, judge, type Limit } from "handoff-figures/verdict";
import type { BrowserRun, Data, NativeRun } from "./saved-run.js";

/** Past this share of the machine's CPU, client and server were taking it from each other. */
const CORES_ARE_FULL = 0.85;

export interface Finding {
  /** Undefined if the rounds are too noisy to tell. */
  limit: Limit | undefined;
  /** With cores of their own, the two ends might give another verdict. */
  isUnsafe: boolean;
  /** The browser's rate ÷ the native client's. */
  browserShare?: Estimate;
}

export function shortText(finding: Finding | undefined): string {
  if (finding === undefined) return "";
  return finding.limit ? finding.limit + (finding.isUnsafe ? "?" : "") : "too noisy";
}

/** The runs that one verdict is for. */
export function cellsOf(runs: BrowserRun[]): BrowserRun[][] {
  return groupBy(runs, (run) => [run.browser, run.mode, run.direction, run.strategy, run.column]);
}

/** By the server's clock for an upload, where the browser's also counts getting the body ready. */
export function rateOf(run: BrowserRun | NativeRun): number {
  if ("strategy" in run) {
    const { bytes, browserMs, serverMs } = run.result ?? {};
    return gigabitsPerSecond(
      Number(bytes),
      Number(run.direction === "upload" ? serverMs : browserMs),
    );
  }
  return gigabitsPerSecond(Number(run.figures?.bytes), Number(run.figures?.ms));
}

export function ratioOf(
  runs: (BrowserRun | NativeRun)[],
  against: (BrowserRun | NativeRun)[],
): Estimate | undefined {
  return ratioByRound(runs, against, rateOf);
}

const meanOf = (values: number[]): number => mean(values.filter(Number.isFinite));

/** What the native client's runs of one place and direction, on both routes, say of the server. */
function evidenceOf(native: NativeRun[], cpuCount: number): Evidence & { isUnsafe: boolean } {
  const onJs = matching(native, { route: "js" });
  const coresOf = (read: (run: NativeRun) => number | undefined): number =>
    meanOf(onJs.map((run) => Number(read(run)) / Number(run.figures?.ms)));
  const [server, client] = [coresOf((it) => it.serverCpuMs), coresOf((it) => it.figures?.cpuMs)];
  return {
    route: ratioOf(onJs, matching(native, { route: "native" })),
    serverRunning: server || 0,
    // Written so that CPU that could not be measured counts as unsafe.
    isUnsafe: !((server + client) / cpuCount < CORES_ARE_FULL),
  };
}

const rivalAt = (ratio: Estimate) => ({ name: "a native client", ratio, isNative: true });

/** What limits the native client itself. */
export function findNativeLimit(native: NativeRun[], cpuCount: number): Finding {
  const evidence = evidenceOf(native, cpuCount);
  const { limit } = judge({ ...evidence, rival: rivalAt({ estimate: 1 }) });
  return { limit, isUnsafe: evidence.isUnsafe };
}

/** `runs` are those of one browser, strategy and place, on the JS route. */
export function findLimit(runs: BrowserRun[], data: Data, cpuCount: number): Finding | undefined {
  const { mode, column, direction } = runs[0];
  const native = matching(data.native, { mode, column, direction });
  const evidence = evidenceOf(native, cpuCount);
  const browserShare = ratioOf(runs, matching(native, { route: "js" }));
  if (browserShare === undefined || evidence.route === undefined) return undefined;
  const { limit } = judge({ ...evidence, rival: rivalAt(browserShare) });
  if (limit !== "browser") return { limit, isUnsafe: evidence.isUnsafe, browserShare };

  const busy = meanOf(
    runs.map((run) => Number(run.machineCpuMs) / Number(run.result?.browserMs) / cpuCount),
  );
  const serverShare = meanOf(runs.map((run) => Number(run.serverCpuMs) / Number(run.machineCpuMs)));
  const withServersCpu = browserShare.estimate / (1 - serverShare);
  const holds = busy < CORES_ARE_FULL || (serverShare < 1 && withServersCpu < CLEARLY_SLOWER);
  return { limit, isUnsafe: !holds, browserShare };
}
