// Writes the answer of `handoff bench`: how to run the app, what that gains, and how sure it is.

import { bars } from "handoff-figures/charts";
import {
  formatFigure,
  formatInterval,
  formatNumber,
  formatPercent,
  listOf,
  plural,
} from "handoff-figures/format";
import { standingOf } from "handoff-figures/statistics";
import { DEFAULT_MODE } from "handoff-server/internal";
import { WORTHWHILE } from "../server-benchmark/report/answer.js";
import { flagsOf, namesOf } from "../server-benchmark/report/findings.js";
import type { Race, Row, Run } from "../server-benchmark/saved-run.js";
import { compare, estimate, processesOf, rowOf, summarise } from "../server-benchmark/summary.js";
import { decodeHistogram } from "../shared/latency.js";
import type { Report } from "../shared/output.js";

/** A server whose top rate is this many times its traffic needs no faster mode. */
const AMPLE_HEADROOM = 3;
/** A server that is less busy than this at full load spends its time waiting. */
const MOSTLY_IDLE = 0.6;

/** What each mode adds to the design of `channel`, which uses a channel and a oneshot. */
const STEPS_FROM_CHANNEL = { batched: "batching", ring: "a shared ring", inline: "one thread" };

/**
 * The sentences and chart that open the report. `hasRecommendation` is false if every mode failed.
 */
export interface Advice extends Pick<Report, "answer" | "chart"> {
  hasRecommendation: boolean;
}

const rateOf = (row: Row): number => estimate("rate", row).estimate;
const milliseconds = (microseconds: number): string =>
  `${Number((microseconds / 1000).toPrecision(2))} ms`;

export function adviceOn(run: Run, baseline: string | undefined): Advice {
  const faults = faultsIn(run);
  // A server that had errors did different work from the rest, and so is never ranked.
  const [full, light] = run.races.map((race) => ({
    ...race,
    rows: race.rows.filter(({ target }) => !faults.has(target)),
  }));
  const ways = full.rows.filter(flagsOf).sort((a, b) => rateOf(b) - rateOf(a));
  const unranked = faults.size > 0 ? [`Not ranked: ${[...faults.values()].join("; ")}.`] : [];
  if (ways.length === 0) {
    const verdict = "The app failed under load in every mode, so nothing is recommended.";
    return { answer: [verdict, ...unranked], hasRecommendation: false };
  }
  const usual = rowOf(full, DEFAULT_MODE) ?? ways[0];
  const chosen = choose(ways, usual, light.rate);
  const answer = [
    light.rate === undefined ? verdictOn(chosen, usual) : verdictAtRate(chosen, light, light.rate),
    ...gainsOver(baseline, chosen, full),
    ...latencyOf(chosen, light),
    ...doubtsAbout(chosen, ways, usual, full),
    ...unranked,
    ...omissionsOf(run),
  ];
  return { answer, chart: chartOf(full, light), hasRecommendation: true };
}

/** Returns a description of what went wrong, for each target that failed or had errors. */
function faultsIn({ races }: Run): Map<string, string> {
  const faults = new Map<string, string>();
  for (const { failures, rows } of races) {
    for (const { target, label, stage } of failures)
      faults.set(target, `${label} failed in ${stage}`);
    for (const row of rows) {
      const errors = Object.entries(summarise(row).errors).map(([kind, count]) =>
        plural(count, kind === "status" ? "unexpected status code" : `${kind} error`),
      );
      if (errors.length > 0 && !faults.has(row.target))
        faults.set(row.target, `${namesOf([row])} had ${listOf(errors)}`);
    }
  }
  return faults;
}

/** Picks the deployment to recommend. `ways` must be sorted with the fastest first. */
function choose(ways: Row[], usual: Row, rate: number | undefined): Row {
  if (rate !== undefined && rateOf(usual) >= AMPLE_HEADROOM * rate) return usual;
  const isBetter = (row: Row): boolean => {
    const ratio = compare("rate", row, usual);
    return standingOf(ratio) === "above" && Number(ratio?.estimate) >= WORTHWHILE;
  };
  return ways.find(isBetter) ?? usual;
}

function howToRun(row: Row): string {
  return row.target === DEFAULT_MODE
    ? `in the default mode (${row.target})`
    : `with ${flagsOf(row)}`;
}

function verdictOn(chosen: Row, usual: Row): string {
  const ratio = chosen === usual ? undefined : compare("rate", chosen, usual);
  const gain = ratio ? `, ${formatInterval(ratio)} times ${usual.label}'s` : "";
  return `Run it ${howToRun(chosen)}: ${formatNumber(rateOf(chosen))} requests a second${gain}.`;
}

function verdictAtRate(chosen: Row, light: Race, rate: number): string {
  const [paced, traffic] = [rowOf(light, chosen.target), `${plural(rate, "request")} a second`];
  if (paced === undefined)
    return `It does not keep up with ${traffic} here: ${howToRun(chosen)}, it reached ${formatNumber(rateOf(chosen))}.`;
  const { latencyUs, cpuUs } = summarise(paced);
  const cpu = Number.isFinite(cpuUs.total)
    ? `, ${formatPercent((cpuUs.total * rate) / 1e6)} of a core`
    : "";
  return `At ${traffic}, run it ${howToRun(chosen)}: a median of ${milliseconds(latencyUs.p50)}, a p99 of ${milliseconds(latencyUs.p99)}${cpu}, and room for ${formatFigure(rateOf(chosen) / rate)} times that traffic.`;
}

function gainsOver(baseline: string | undefined, chosen: Row, full: Race): string[] {
  const times = (row: Row | undefined, against: Row | undefined, what: string): string[] => {
    const ratio = row && against && row !== against && compare("rate", row, against);
    return ratio ? [`${formatInterval(ratio)} times ${what}`] : [];
  };
  // Two JS threads are compared with two processes of a peer server, if the race has such a row.
  const hasTwo = chosen.target === "threads" || chosen.target === "workers";
  const peers = [
    ["cluster", "node"],
    ["buns", "bun"],
  ].flatMap(([two, one]) => {
    const peer = (hasTwo && rowOf(full, two)) || rowOf(full, one);
    const name = peer?.target === "node" ? "Node's own server" : peer && namesOf([peer]);
    return times(chosen, peer, `that of ${name}`);
  });
  const sentences = peers.length > 0 ? [`Its top rate is ${listOf(peers)}.`] : [];
  const against = rowOf(full, baseline ?? "");
  if (against === undefined) return sentences;
  const steps = Object.entries(STEPS_FROM_CHANNEL).flatMap(([mode, step]) =>
    times(rowOf(full, mode), against, baseline === "channel" ? `with ${step}` : `in ${mode} mode`),
  );
  const name = baseline === "channel" ? "a channel and a oneshot" : against.label;
  return [...sentences, `Against ${name}, the top rate is ${listOf(steps)}.`];
}

function latencyOf(chosen: Row, light: Race): string[] {
  const row = rowOf(light, chosen.target);
  if (row === undefined || (light.rate !== undefined && light.mix === undefined)) return [];
  const medians = (row.latencyNsByRequest ?? [row.latencyNs]).map((encoded, index) => {
    const median = decodeHistogram(encoded).getValueAtPercentile(50) / 1000;
    return `${light.mix?.[index] ?? light.request} takes ${milliseconds(median)}`;
  });
  return [`${light.rate === undefined ? "One at a time" : "At that rate"}, ${listOf(medians)}.`];
}

function doubtsAbout(chosen: Row, ways: Row[], usual: Row, full: Race): string[] {
  const { serverBusy, isGeneratorLimited } = summarise(chosen);
  const [fastest] = ways;
  const lead = fastest === chosen ? undefined : compare("rate", fastest, chosen);
  const sentences = [
    `Brackets hold 95% intervals, from ${processesOf(chosen).length} of each server's processes.`,
  ];
  if (lead !== undefined && lead.estimate >= WORTHWHILE) {
    const proof =
      standingOf(lead) === "above"
        ? "which this traffic does not need"
        : "which more --processes may confirm";
    sentences.push(
      `${flagsOf(fastest)} had ${formatInterval(lead)} times this top rate, ${proof}.`,
    );
  } else if (chosen === usual) sentences.push("No other way was faster by a tenth.");
  if (isGeneratorLimited)
    sentences.push("The load generator was the limit, so the top rate is higher.");
  else if (serverBusy < MOSTLY_IDLE)
    sentences.push(
      `The app mostly waited, so more than ${full.connections} --connections may raise the top rate.`,
    );
  const { server, generator } = chosen.layout;
  if (generator.some((cpu) => server.includes(cpu)))
    sentences.push(
      "The load generator took one of the two cores, which holds back threads and workers.",
    );
  return [sentences.join(" ")];
}

function omissionsOf({ missing, notes, races }: Run): string[] {
  const absent = [
    ...missing.filter(({ target }) => target !== "buns").map(({ reason }) => reason),
    ...(races[0].unable ?? [])
      .filter(({ target }) => target !== "buns" && target !== "cluster")
      .map(({ label, reason }) => `${label}, as ${reason}`),
  ];
  return [...(absent.length > 0 ? [`Left out: ${absent.join("; ")}.`] : []), ...notes];
}

function chartOf(full: Race, light: Race): Report["chart"] {
  const rows = full.rows.toSorted((a, b) => rateOf(b) - rateOf(a));
  const { rate } = light;
  if (rate === undefined) {
    const rates = rows.map((row) => ({ label: row.label, ...estimate("rate", row) }));
    const chart = bars(rates, "requests a second", { format: formatNumber });
    return { caption: "Top rate, with 95% intervals", chart };
  }
  const headroom = rows.map((row) => {
    const paced = rowOf(light, row.target);
    const { latencyUs, cpuUs } = paced ? summarise(paced) : {};
    const cpu = Number.isFinite(cpuUs?.total) ? `, ${formatFigure(cpuUs?.total)} µs` : "";
    const label = `${row.label}: ${latencyUs ? milliseconds(latencyUs.p50) + cpu : "too slow"}`;
    return { label, series: row.label, estimate: rateOf(row) / rate };
  });
  return {
    caption: `Headroom at ${plural(rate, "request")} a second, with the median latency and the CPU time of a request`,
    chart: bars(headroom, "top rate ÷ this rate", { reference: 1 }),
  };
}
