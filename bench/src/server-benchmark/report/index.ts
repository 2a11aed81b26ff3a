// Builds the report of `bench:server`. It uses only saved data, so it can be rebuilt from the JSON.

import type { Block, Section } from "handoff-figures/blocks";
import { groupBy } from "handoff-figures/collections";
import { describeHead } from "../../shared/benchmark.js";
import { formatMachine, formatVersions } from "../../shared/machine.js";
import { answerBlocks, type Report } from "../../shared/output.js";
import type { Race, Run } from "../saved-run.js";
import { answerOf } from "./answer.js";
import { costChart } from "./cost.js";
import { headlineChart, overviewChart, scalingCharts } from "./overview.js";
import { raceSection } from "./race.js";
import { isSweep, sweepBlocks, sweepChart } from "./sweep.js";
import { traceBlocks } from "./traces.js";

const TERMS = [
  "A mode is a way to hand requests between Rust and JS. inline does both on one thread. ring, batched and channel give Rust a thread of its own, and pass requests by shared memory, in batches, or one at a time.",
  "A race is one scenario and load. It runs in heats, each with a fresh process of every server. They take short turns, in shuffled rounds, and the generator is the client that sends the requests.",
  "Req/s and latency are over all rounds. p99 is the time within which 99% of requests were answered.",
  'Ratios are paired by heat, with a 95% interval that covers the spread between processes. One that includes 1 is a "tie" if it rules out a gap of a tenth, and otherwise the run "cannot tell".',
  'The floor is bare sockets, and the ceiling is Handoff with a fixed answer. Neither runs JS. A row named "again" is the baseline raced against itself, and shows the noise.',
  "In a chart, a whisker is a 95% interval, and one that ends in an arrow is cut short.",
];

/** Returns all of a run's blocks, in the order in which a live run prints them. */
export function runBlocks(run: Run, baseline: string): Block[] {
  const races = run.races.flatMap((race) => (isSweep(race) ? [] : raceSection(race, baseline)));
  return [...headingBlocks(run), ...races, ...endingBlocks(run, baseline)];
}

export function headingBlocks(run: Run): Block[] {
  const heading = `Server benchmark, ${run.startedAt.slice(0, 10)}`;
  return [{ heading, level: 2 }, { list: factsOf(run) }];
}

export function endingBlocks(run: Run, baseline: string): Block[] {
  return [
    ...sweepBlocks(run.races),
    ...traceBlocks(run.traces ?? []),
    { section: "Terms and method", blocks: [{ list: TERMS }] },
    ...answerBlocks(answerOf(run, baseline)),
  ];
}

export function reportOf(run: Run, baseline: string): Report {
  const overview = overviewChart(run, baseline);
  const sweep = sweepChart(run.races, false);
  const cost = costChart(run);
  const kinds = groupBy(
    run.races.filter((race) => !isSweep(race)),
    kindOf,
  ).map((races): Section => {
    const blocks = races.map((race) => raceSection(race, baseline));
    return { section: kindOf(races[0]), blocks: blocks.length > 1 ? blocks : blocks[0].blocks };
  });
  const everyRace = overview ? [{ caption: "Rates, with 95% intervals", chart: overview }] : [];
  return {
    subject: `Handoff, an HTTP server for Node, raced in each of its modes against other servers, on loopback. ${describeHead(run)}`,
    answer: answerOf(run, baseline),
    chart:
      headlineChart(run, baseline) ??
      (cost && { caption: "CPU time a request; shorter is better", chart: cost }) ??
      (sweep && { caption: "Each mode with a second core, by the handler's cost", chart: sweep }),
    sections: [
      { section: "Every server, at a glance", blocks: [...everyRace, ...scalingCharts(run)] },
      ...kinds,
      { section: "When a second thread pays", blocks: sweepBlocks(run.races) },
      { section: "Where a request's time goes", blocks: traceBlocks(run.traces ?? []) },
      { section: "Terms and method", blocks: [{ list: TERMS }] },
      { section: "The machine and versions", blocks: [{ list: factsOf(run) }] },
    ],
  };
}

function kindOf({ rate, generator, secondCore }: Race): string {
  if (generator === "autocannon") return "Races by autocannon";
  if (secondCore) return "Races with a second core";
  return rate === undefined ? "Races at full load" : "Races at a fixed rate, for latency";
}

function factsOf(run: Run): string[] {
  const { seconds, warmupSeconds, seed } = run.settings;
  return [
    formatMachine(run.machine),
    formatVersions(run.versions),
    `Turns of ${seconds} s after at least ${warmupSeconds} s of warm-up, seed ${seed}`,
    ...run.missing.map(({ target, reason }) => `Missing: ${target} (${reason})`),
    ...run.notes,
  ];
}
