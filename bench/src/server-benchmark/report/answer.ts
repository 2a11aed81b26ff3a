// Sums up a run of `bench:server`: which mode to use when, and where Handoff wins and loses.

import { formatInterval, formatTimes, plural } from "handoff-figures/format";
import { type Standing, standingOf } from "handoff-figures/statistics";
import { MODES } from "handoff-server/internal";
import type { Run } from "../saved-run.js";
import { compare, rowOf, speedOf, wentWrong } from "../summary.js";
import { costSentences } from "./cost.js";
import { isHeldBack, recommendations } from "./findings.js";
import { type Match, mainMode, matchesOf, nameIn, saturatedRaces } from "./overview.js";
import { spreadSentences } from "./spread.js";
import { sweepSentences } from "./sweep.js";

/** The least speed ratio that is a reason to leave the default mode. */
export const WORTHWHILE = 1.1;
const MAX_NAMED = 3;

export function answerOf(run: Run, baseline: string): string[] {
  const mode = mainMode(run);
  const ownApp = run.races.filter(({ scenario }) => scenario === "app");
  const hadErrors = run.races.some(wentWrong);
  const peers = [...new Set([baseline, "node"])].filter((peer) => !Object.hasOwn(MODES, peer));
  const findings = [
    ...(ownApp.length > 0 ? ownApp.flatMap(recommendations) : adviseMode(run, mode)),
    ...spreadSentences(run),
    ...sweepSentences(run.races).slice(0, 1),
    ...peers.flatMap((peer) => describeStanding(run, matchesOf(run, mode, peer))),
    ...costSentences(run, baseline),
  ];
  return [
    ...(run.complete ? [] : ["This run was stopped before its end."]),
    ...(hadErrors ? ["Some servers failed or had errors; their races say which."] : []),
    ...(findings.length > 0 ? findings : listRatios(run, baseline)),
    ...(run.settings.rounds < 2 ? ["Each figure is of one round, so nothing can be ranked."] : []),
  ];
}

/** Answers for a run that compares no mode with a rival, such as one of `inline` and its variants. */
function listRatios({ races }: Run, baseline: string): string[] {
  return races.flatMap((race) => {
    const [against, measure] = [rowOf(race, baseline), speedOf(race)];
    const ratios = race.rows.flatMap((row) => {
      const ratio = against && row !== against && compare(measure, row, against);
      if (!ratio) return [];
      const isBound = isHeldBack(race, row) || isHeldBack(race, against);
      return `${row.label} has ${formatInterval(ratio)}${isBound ? ", but the generator was the limit" : ""}`;
    });
    if (against === undefined || ratios.length === 0) return [];
    return `In ${race.scenario} at ${plural(race.connections, "connection")}, of the ${measure} of ${against.label}: ${ratios.join("; ")}.`;
  });
}

/** A rate that the generator held back is only a lower bound, so it cannot be said to lose. */
function standing({ race, row, against, ratio }: Match): Standing {
  const plain = standingOf(ratio);
  const loser = plain === "above" ? against : plain === "below" ? row : undefined;
  return loser && isHeldBack(race, loser) ? "cannot tell" : plain;
}

function describeStanding(run: Run, matches: Match[]): string[] {
  if (matches.length === 0) return [];
  const [ahead, behind, ties, unknown] = (["above", "below", "tie", "cannot tell"] as const).map(
    (kind) => matches.filter((match) => standing(match) === kind),
  );
  /** Names the matches whose ratios are furthest from 1. */
  const list = (some: Match[]): string => {
    const gap = ({ ratio }: Match): number => Math.abs(Math.log(ratio.estimate));
    const named = some
      .toSorted((a, b) => gap(b) - gap(a))
      .slice(0, MAX_NAMED)
      .map(({ race, ratio }) => `${nameIn(run, race)} (${formatTimes(ratio.estimate)}×)`);
    return some.length === 0
      ? ""
      : `${some.length > MAX_NAMED ? ", most of all" : ":"} ${named.join("; ")}`;
  };
  const { row, against } = matches[0];
  const peer = against.target === "node" ? "Node's own server" : against.label;
  const parts = [
    `Against ${peer}, ${row.label} mode is ahead in ${ahead.length} of ${plural(matches.length, "scenario")}${list(ahead)}.`,
    behind.length > 0
      ? `It is behind in ${behind.length}${list(behind)}.`
      : "It is clearly behind in none.",
    ...(ties.length > 0 ? [`In ${ties.length} they are within a tenth.`] : []),
    ...(unknown.length > 0 ? [`In ${unknown.length} this run cannot tell.`] : []),
  ];
  return [parts.join(" ")];
}

function adviseMode(run: Run, mode: string | undefined): string[] {
  const rivals = Object.keys(MODES).flatMap((other) => matchesOf(run, other, mode ?? ""));
  if (rivals.length === 0) return [];
  const wins = rivals
    .filter((match) => standing(match) === "above" && match.ratio.estimate >= WORTHWHILE)
    .sort((a, b) => b.ratio.estimate - a.ratio.estimate);
  const exceptions = saturatedRaces(run).flatMap((race) => {
    const best = wins.find((match) => match.race === race);
    if (best === undefined) return [];
    return `${best.row.label} mode was ${formatTimes(best.ratio.estimate)} times as fast for ${nameIn(run, race)}`;
  });
  const { server, io } = rivals[0].row.layout;
  const cores = server.length + io.length;
  const setting = cores === 0 ? "Here" : `With ${plural(cores, "core")} for the server`;
  const advice = `${setting}, use ${mode}, the mode that runs Rust and JS on ${mode === "inline" ? "one thread" : "two threads"}.`;
  return [
    exceptions.length === 0
      ? `${advice} No other mode was clearly faster by a tenth or more.`
      : `${advice} But ${exceptions.join("; ")}.`,
  ];
}
