// Predicts a row's rate from nothing but the CPU time that each thread took for a request.

import { sum } from "handoff-figures/statistics";
import type { Round, Row } from "./saved-run.js";

interface Costs {
  /** The JS thread's seconds for a request, including V8's helper threads, which share its core. */
  js: number;
  io: number;
  generator: number;
}

function costsOf({ rounds }: Row): Costs {
  const each = (pick: (round: Round) => number | undefined): number =>
    sum(rounds.map((round) => pick(round) ?? Number.NaN)) /
    sum(rounds.map((it) => it.requests)) /
    1e9;
  const all = each(({ serverCpuNs: cpu }) => cpu && cpu.js + cpu.rest);
  const io = each(({ serverCpuNs }) => serverCpuNs?.io);
  return { js: all - io, io, generator: each(({ generatorCpuNs }) => generatorCpuNs) };
}

/** With a core for each thread, and the clients elsewhere, the busier thread sets the rate. */
export function rateWithCoresToSpare(row: Row): number {
  const { js, io } = costsOf(row);
  return 1 / Math.max(js, io);
}

/** Predicts by the same rule for the row's own layout, where a measurement can check the rule. */
export function rateInOwnLayout(row: Row): number {
  const { js, io, generator } = costsOf(row);
  const { layout } = row;
  if (layout.io.length === 0) return 1 / Math.max((js + io) / layout.server.length, generator);
  const sharesCore = layout.generator.some((cpu) => layout.io.includes(cpu));
  return 1 / Math.max(js, sharesCore ? io + generator : Math.max(io, generator));
}
