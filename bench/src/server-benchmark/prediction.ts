// Predicts a row's rate from nothing but the CPU time that each thread took for a request.

import { sum } from "handoff-figures/statistics";
import type { Round, Row } from "./saved-run.js";

/** Seconds of CPU time for each request. */
interface Costs {
  /** Every server thread but the I/O thread: the JS thread, and V8's helpers on its core. */
  jsCore: number;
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
  return { jsCore: all - io, io, generator: each(({ generatorCpuNs }) => generatorCpuNs) };
}

/** With a core for each thread, and the clients elsewhere, the busier thread sets the rate. */
export function rateWithCoresToSpare(row: Row): number {
  const { jsCore, io } = costsOf(row);
  return 1 / Math.max(jsCore, io);
}

/**
 * Predicts by the same rule for the row's own layout, where a measurement can check the rule. The
 * row's I/O thread must have been pinned apart from its JS thread.
 */
export function rateInOwnLayout(row: Row): number {
  const { jsCore, io, generator } = costsOf(row);
  const { layout } = row;
  const sharesCore = layout.generator.some((cpu) => layout.io.includes(cpu));
  return 1 / Math.max(jsCore, sharesCore ? io + generator : Math.max(io, generator));
}
