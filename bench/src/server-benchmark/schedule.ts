// Decides how many processes and rounds each row of a run gets.
//
// Two processes of one build can differ by a tenth for as long as they live. So only more processes
// make a ratio surer, and a run with few rows spends the time that it saves on more processes.

import { sum } from "handoff-figures/statistics";
import type { Options } from "./options.js";
import type { RacePlan } from "./race-plan.js";

/** A run starts about this many servers in all, which takes it some four minutes. */
const SERVER_STARTS = 96;
const MAX_PROCESSES = 24;

/** How much measuring every row of a run gets, and how long its turns and warm-ups last. */
export interface Schedule {
  /**
   * The number of processes for each row. Each runs in a heat with one process of every other row.
   */
  processes: number;
  /** The number of rounds for each row, over all of its processes. */
  rounds: number;
  seconds: number;
  warmupSeconds: number;
  /**
   * A brief run sets this and `maxRetakenTurns` to limit the extra time that a cold server gets.
   */
  maxWarmupSlices?: number;
  maxRetakenTurns?: number;
}

export function scheduleOf(options: Options, races: RacePlan[]): Schedule {
  const { minProcesses, roundsPerProcess, seconds, warmupSeconds } = options;
  const rows = sum(races.map(({ entrants }) => entrants.length));
  const affordable = options.isQuick
    ? 0
    : Math.min(MAX_PROCESSES, Math.floor(SERVER_STARTS / rows));
  const wanted = options.processes ?? Math.max(minProcesses, affordable);
  const rounds = options.rounds ?? wanted * roundsPerProcess;
  return { processes: Math.min(wanted, rounds), rounds, seconds, warmupSeconds };
}

/**
 * Shares the rounds among the heats. autocannon takes a second to start for each turn, and is often
 * the limit, so it gets one round in each heat, or enough to make three in all.
 */
export function roundsByHeat({ generator }: RacePlan, { processes, rounds }: Schedule): number[] {
  const total = generator === "autocannon" ? Math.min(rounds, Math.max(processes, 3)) : rounds;
  const before = (heat: number): number => Math.floor((heat * total) / processes);
  return Array.from({ length: processes }, (_, heat) => before(heat + 1) - before(heat));
}

/**
 * Groups the races that can use the same server processes: a race by autocannon joins the native
 * generator's race of the same load.
 */
export function groupByServers(races: RacePlan[]): [RacePlan, ...RacePlan[]][] {
  const groups: [RacePlan, ...RacePlan[]][] = [];
  for (const race of races) {
    const group = groups.find(
      ([{ generator, scenario, connections }]) =>
        generator !== race.generator &&
        scenario === race.scenario &&
        connections === race.connections,
    );
    if (group !== undefined && race.generator === "autocannon") group.push(race);
    else groups.push([race]);
  }
  return groups;
}
