// Plans the two races of `handoff bench`, one at full load and one for latency, which share their
// server processes.

import { MODES } from "handoff-server/internal";
import { connectionsFor, type ProbedApp } from "../server-benchmark/own-app.js";
import { createEntrant, type RacePlan, unableTargets } from "../server-benchmark/race-plan.js";
import type { Schedule } from "../server-benchmark/schedule.js";
import { type TargetName, TWO_CORE_TARGETS } from "../server-benchmark/targets.js";
import { UsageError } from "../shared/command-line.js";
import { pinnableCpus, twoCoreLayout } from "../shared/layout.js";
import { threadTimes } from "../shared/procfs.js";
import type { Options } from "./options.js";

export const RACED_TARGETS: TargetName[] = [
  ...(Object.keys(MODES).reverse() as TargetName[]),
  "node",
  "bun",
  ...TWO_CORE_TARGETS,
];

const CONNECTIONS = 50;
const ROUNDS_PER_PROCESS = 2;

export function scheduleOf({ processes, seconds, warmupSeconds }: Options): Schedule {
  const limits = { maxWarmupSlices: 4, maxRetakenTurns: 1 };
  return { processes, rounds: processes * ROUNDS_PER_PROCESS, seconds, warmupSeconds, ...limits };
}

/** Every server may use the same two cores, so that one race ranks them all. */
export function planRaces(
  options: Options,
  available: TargetName[],
  app: ProbedApp,
): { plans: [RacePlan, RacePlan]; notes: string[] } {
  const [{ scenario }, { rate, baseline }, cpus] = [app, options, pinnableCpus()];
  const entrants = available.flatMap((it) => createEntrant(it, scenario, twoCoreLayout(cpus)));
  if (baseline !== undefined && !entrants.some(({ target }) => target === baseline))
    throw new UsageError(`--baseline ${baseline} is not installed, or cannot run this app`);
  const connections = options.connections ?? connectionsFor(app, options.seconds, CONNECTIONS);
  const unable = unableTargets(available, scenario);
  const full: RacePlan = {
    name: "app",
    scenario,
    generator: "native",
    connections,
    entrants,
    unable,
  };
  const notes = [
    ...(cpus.length < 2 ? ["Nothing was pinned: that needs Linux, taskset and two cores."] : []),
    ...(threadTimes(process.pid)
      ? []
      : ["CPU time and memory were not measured: that needs Linux."]),
  ];
  return {
    plans: [full, rate === undefined ? { ...full, connections: 1 } : { ...full, rate }],
    notes,
  };
}
