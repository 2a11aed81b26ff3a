// Finds what got slower between two runs.
//
// A peer server is no yardstick, since it runs the same app and gets slower with it. The floor runs
// no app, so its rate shows how much of a change is the machine's. It does share Handoff's
// socket engine, so a change in that engine counts as the machine's too.

import type { Block } from "handoff-figures/blocks";
import { formatNumber, formatRatio, listOf } from "handoff-figures/format";
import { type Estimate, unpairedRatio } from "handoff-figures/statistics";
import { formatMachine, formatVersions } from "../../shared/machine.js";
import type { Race, Row, Run } from "../saved-run.js";
import { processesOf, rowOf, speedOf, summarise, titleOf, valuesOf } from "../summary.js";
import { isMode } from "../targets.js";

/** Two processes of one server, or a machine at two times, differ by up to this much. */
const PROCESS_NOISE = 0.1;

interface Change {
  row: Row;
  earlier: Row;
  /** This run's speed as a ratio of the other's. */
  speed: Estimate | undefined;
  /**
   * Whether the interval covers noise from both the machine and the process, which it does if both
   * rows have a floor and several processes.
   */
  coversNoise: boolean;
}

interface RaceChanges {
  race: Race;
  hasFloor: boolean;
  changes: Change[];
}

/**
 * Returns the key that matches a race across runs. For the user's app it omits the file's name,
 * which may change, and a fitted number of connections, which falls as the app gets slower.
 */
function keyOf(race: Race): string {
  const { scenario, request, mix, generator, rate, connections, secondCore } = race;
  if (scenario !== "app") return titleOf(race);
  return JSON.stringify([
    mix ?? request,
    generator,
    rate,
    race.connectionsFitApp || connections,
    secondCore,
  ]);
}

function changesBetween(run: Run, other: Run): RaceChanges[] {
  return run.races.flatMap((race) => {
    const before = other.races.find((candidate) => keyOf(candidate) === keyOf(race));
    if (before === undefined) return [];
    // With another number of connections, the floor's own rate differs.
    const hasFloor = [race, before].every(
      (each) => rowOf(each, "floor") && each.connections === race.connections,
    );
    const speeds = (each: Race, row: Row): number[] => {
      const floor = hasFloor && row.target !== "floor" && rowOf(each, "floor");
      const [own, floors] = [row, floor].map((it) => (it ? valuesOf(speedOf(each), it) : []));
      return own.map(
        (value, round) => (value / (floors[round] ?? 1)) ** (speedOf(each) === "rate" ? 1 : -1),
      );
    };
    const changes = race.rows.flatMap((row) => {
      const earlier = before.rows.find(({ label }) => label === row.label);
      return earlier
        ? {
            row,
            earlier,
            speed: unpairedRatio(speeds(race, row), speeds(before, earlier)),
            coversNoise:
              hasFloor &&
              row.target !== "floor" &&
              [row, earlier].every((it) => processesOf(it).length > 1),
          }
        : [];
    });
    return { race, hasFloor, changes };
  });
}

function verdictOf({ speed, coversNoise }: Change): "slower" | "faster" | "no clear change" {
  const noise = coversNoise ? 0 : PROCESS_NOISE;
  if (speed?.interval === undefined || Math.abs(Math.log(speed.estimate)) < noise)
    return "no clear change";
  if (speed.interval.high < 1) return "slower";
  return speed.interval.low > 1 ? "faster" : "no clear change";
}

function describe({ race, changes }: RaceChanges): string[] {
  const running = changes.filter(({ row }) => row.runsJs && !row.isTwin);
  const slower = running.filter((change) => verdictOf(change) === "slower");
  if (slower.length === 0) return [];
  const names = listOf(
    slower.map(({ row, speed }) => `${row.label} (to ${speed?.estimate.toFixed(2)})`),
  );
  const peers = running.filter(({ row }) => !isMode(row.target));
  let cause = "";
  if (peers.length > 0 && slower.some(({ row }) => isMode(row.target))) {
    const isShared = peers.every((peer) => slower.includes(peer));
    if (isShared) cause = " Every peer did too, so look at the app.";
    else if (!peers.some((peer) => slower.includes(peer)))
      cause = " No peer did, so look at Handoff or Node.";
  }
  return [`Slower in ${titleOf(race)}: ${names}.${cause}`];
}

export function slowerThan(run: Run, other: Run): string[] {
  const all = changesBetween(run, other);
  if (all.length === 0) return ["The two runs have no race in common."];
  const slower = all.flatMap(describe);
  return slower.length > 0 ? slower : ["Nothing is clearly slower than in the other run."];
}

export function comparisonBlocks(run: Run, other: Run): Block[] {
  const all = changesBetween(run, other);
  const tables = all.flatMap(({ race, hasFloor, changes }): Block[] => {
    const unit = speedOf(race) === "rate" ? "Req/s" : "p50 µs";
    const figure = (row: Row): string =>
      formatNumber(unit === "Req/s" ? summarise(row).rate : summarise(row).latencyUs.p50);
    const speed = hasFloor ? "Speed, allowing for the floor's change" : "Speed";
    return [
      { heading: titleOf(race), level: 3 },
      {
        header: ["Target", `${unit}, other`, `${unit}, this`, speed, "Verdict"],
        rows: changes.map((it) => [
          it.row.label,
          figure(it.earlier),
          figure(it.row),
          formatRatio(it.speed),
          verdictOf(it),
        ]),
      },
    ];
  });
  return [
    {
      heading: `Compared with the run of ${other.startedAt.slice(0, 16).replace("T", " ")}`,
      level: 2,
    },
    { list: slowerThan(run, other) },
    { paragraph: `That run: ${formatMachine(other.machine)}; ${formatVersions(other.versions)}.` },
    ...tables,
  ];
}

/**
 * Returns why `--fail-below` fails, if it does: either a mode's whole interval is below `least` of
 * its earlier speed, or the runs cannot be compared.
 */
export function regressionOf(run: Run, other: Run, least: number): string | undefined {
  const judged = changesBetween(run, other).flatMap(({ race, changes }) =>
    changes.filter(({ row }) => isMode(row.target)).map((change) => ({ race, ...change })),
  );
  if (judged.length === 0)
    return "the two runs have no mode's race in common, so nothing was compared";
  if (judged.some(({ speed }) => speed?.interval === undefined))
    return "a row has too few good rounds to compare";
  const failed = judged.filter(({ speed }) => Number(speed?.interval?.high) < least);
  const names = failed.map(
    ({ race, row, speed }) => `${row.label} is at ${formatRatio(speed)} in ${titleOf(race)}`,
  );
  return failed.length > 0 ? `below ${least} of the earlier speed: ${names.join("; ")}` : undefined;
}
