// Decides what holds a transfer back: the ceiling that it came near, or else a busy CPU.

import { mean } from "handoff-figures/statistics";
import { transportOf } from "./protocols.js";
import type { Data, Run } from "./saved-run.js";

export const NEAR = 0.8;
export const BUSY = 0.7;
/**
 * The share of a window's ceiling from which the window may be the limit. Receivers renew a window
 * in steps of up to half of it.
 */
export const WITHIN_REACH = 0.5;
/** A rate of this many times a ceiling shows that the ceiling did not hold. */
const BEYOND = 1.2;

/** What held a transfer back, as the report's Limit column words it. */
export type Limit =
  | "window"
  | "path"
  | "relay"
  | "CPU"
  | "path (congestion control)"
  | "unclear"
  | `above the ${string}`;
type Ceilings = Record<"window" | "path" | "relay", number>;

/** Returns the rate over the transfer's second half, in bytes a second like the ceilings. */
export function rateOf({ figures }: Run): number {
  return (Number(figures?.bytes) * 500) / Number(figures?.secondHalfMs);
}

export function ceilingsOf({ protocol, rtt, windowBytes }: Run, data: Data): Ceilings {
  const relay = data.probes.find((probe) => probe.rtt === rtt)?.[transportOf(protocol)];
  return {
    window: ((windowBytes ?? Infinity) * 1000) / (relay?.rttMs ?? rtt),
    path: ((data.settings.megabits ?? Infinity) * 1e6) / 8,
    relay: relay?.bytesPerSecond ?? Infinity,
  };
}

/**
 * Returns the larger of two shares: the busiest thread's of one core, and that of client, relay and
 * server together of all cores. It is for the transfer's second half, which is assumed to cost as
 * much for each byte as the first.
 */
export function busyShare(runs: Run[], cpuCount: number): number {
  const shares = runs.flatMap(({ figures }) => {
    if (figures === undefined) return [];
    const {
      secondHalfMs,
      clientCpuMs,
      relayCpuMs,
      serverCpuMs = 0,
      busiestServerThreadMs = 0,
    } = figures;
    const all = (clientCpuMs + relayCpuMs + serverCpuMs) / cpuCount;
    return Math.min(Math.max(all, clientCpuMs, busiestServerThreadMs) / 2 / secondHalfMs, 1);
  });
  return mean(shares);
}

/** `runs` are the rounds of one row of the report, and `rate` is their median rate. */
export function limitOf(runs: Run[], rate: number, data: Data, cpuCount: number): Limit {
  const { window, path, relay } = ceilingsOf(runs[0], data);
  const [lowest, ceiling] =
    window < path ? (["window", window] as const) : (["path", path] as const);
  if (rate > BEYOND * ceiling) return `above the ${lowest}`;
  if (rate >= NEAR * ceiling) return lowest;
  if (busyShare(runs, cpuCount) >= BUSY) return "CPU";
  if (rate >= NEAR * relay) return "relay";
  if (runs.some(({ figures }) => Number(figures?.dropped) > 0)) return "path (congestion control)";
  return lowest === "window" && rate >= WITHIN_REACH * ceiling ? "window" : "unclear";
}
