// Reports what the races on two cores show about JS threads: their gain, and how many of them one
// I/O thread could feed.

import { formatNumber, formatTimes } from "handoff-figures/format";
import { sum } from "handoff-figures/statistics";
import type { Race, Run } from "../saved-run.js";
import { compare, rowOf, speedOf } from "../summary.js";

/** For each scenario, the target that threads are meant to beat, and the load in a few words. */
const RIVALS: Record<string, [target: string, load: string]> = {
  uneven: ["buns", "Beside a few slow requests"],
  "one-connection": ["inline", "On one HTTP/2 connection"],
  even: ["workers", "Under an even load"],
};

export function spreadSentences({ races }: Run): string[] {
  return races.flatMap((race) => {
    const [target, load] = RIVALS[race.scenario] ?? [];
    const [threads, rival] = [rowOf(race, "threads"), rowOf(race, target)];
    const ratio = threads && rival && compare(speedOf(race), threads, rival);
    if (!ratio) return [];
    const measure = speedOf(race) === "rate" ? "rate" : "latency";
    const figure = race.isUneven ? "p99" : measure;
    return `${load}, two threads had ${formatTimes(ratio.estimate)} times the ${figure} of ${rival.label}.`;
  });
}

/** Predicts how many JS threads the I/O thread could feed before it is busy all of the time. */
export function feedingSentences({ rows, rate }: Race): string[] {
  return rows.flatMap(({ target, label, rounds }) => {
    const [io, js] = (["io", "js"] as const).map((part) =>
      sum(rounds.map(({ serverCpuNs }) => serverCpuNs?.[part] ?? 0)),
    );
    // Where Node does not name its threads, JS's time is not known.
    if (!target.startsWith("threads") || rate !== undefined || js <= io) return [];
    const each = io / 1000 / sum(rounds.map(({ requests }) => requests));
    return `The I/O thread of ${label} took ${formatNumber(each, 1)} µs a request. Predicted, and not measured: it could feed ${Math.floor(js / io)} threads with such handlers.`;
  });
}
