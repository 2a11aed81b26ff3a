// What limits a transfer, judged against the native client on both routes.

import { matching } from "handoff-figures/collections";
import { type Estimate, gigabitsPerSecond, mean, ratioByRound } from "handoff-figures/statistics";
import { CLEARLY_SLOWER } from "handoff-pages/transfer/result";
import type { BrowserRun, Data, NativeRun } from "./saved-run.js";

/** Past this share of the machine's CPU, client and server were taking it from each other. */
const CORES_ARE_FULL = 0.85;

export interface Verdict {
  limit: "browser" | "JS route" | "core or wire";
  /** With cores of their own, the two ends might give another verdict. */
  isUnsafe: boolean;
  /** The browser's rate ÷ the native client's. */
  browserShare: Estimate;
  /** The native client's rate on the JS route ÷ on the native one. */
  routeShare: Estimate;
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

/** `runs` are those of one browser, strategy and place, on the JS route. */
export function judge(runs: BrowserRun[], { native }: Data, cpuCount: number): Verdict | undefined {
  const { mode, column, direction } = runs[0];
  const [onJs, onNative] = (["js", "native"] as const).map((route) =>
    matching(native, { mode, column, direction, route }),
  );
  const [browserShare, routeShare] = [ratioOf(runs, onJs), ratioOf(onJs, onNative)];
  if (browserShare === undefined || routeShare === undefined) return undefined;
  const shares = { browserShare, routeShare };
  const meanOf = (values: number[]): number => mean(values.filter(Number.isFinite));

  if (browserShare.estimate < CLEARLY_SLOWER) {
    const busy = meanOf(
      runs.map((run) => Number(run.machineCpuMs) / Number(run.result?.browserMs) / cpuCount),
    );
    const serverShare = meanOf(
      runs.map((run) => Number(run.serverCpuMs) / Number(run.machineCpuMs)),
    );
    const withServersCpu = browserShare.estimate / (1 - serverShare);
    // Written so that CPU that could not be measured counts as unsafe.
    const holds = busy < CORES_ARE_FULL || (serverShare < 1 && withServersCpu < CLEARLY_SLOWER);
    return { limit: "browser", isUnsafe: !holds, ...shares };
  }
  const busy = meanOf(
    onJs.map(
      ({ serverCpuMs, figures }) =>
        (Number(serverCpuMs) + Number(figures?.cpuMs)) / Number(figures?.ms) / cpuCount,
    ),
  );
  const limit = routeShare.estimate < CLEARLY_SLOWER ? "JS route" : "core or wire";
  return { limit, isUnsafe: !(busy < CORES_ARE_FULL), ...shares };
}
