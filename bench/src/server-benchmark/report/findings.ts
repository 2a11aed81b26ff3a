// Writes plain sentences about a race, computed from its data.

import { groupBy } from "handoff-figures/collections";
import { formatPercent, formatRatio, listOf, plural } from "handoff-figures/format";
import { isClear, standingOf } from "handoff-figures/statistics";
import { rateWithCoresToSpare } from "../prediction.js";
import type { Race, Row } from "../saved-run.js";
import { compare, estimate, rowOf, SATURATED, speedOf, summarise } from "../summary.js";
import { isMode } from "../targets.js";

interface Ranking {
  best: Row;
  /** The modes that could not be told apart from the best. */
  tied: Row[];
  /** The best mode that is clearly behind the leader. */
  next: Row | undefined;
}

/**
 * Lists the rows' labels. "ring, split" would read as two entries, so it becomes "ring (split)".
 */
export const namesOf = (rows: Row[]): string =>
  listOf(rows.map(({ label }) => label.replace(/, ([^()]+)$/, " ($1)")));

/** Returns whether the generator limited a row, whose rate is then only a lower bound. */
export const isHeldBack = (race: Race, row: Row): boolean =>
  speedOf(race) === "rate" && summarise(row).isGeneratorLimited;

/** Returns the flags that run Handoff as this row did, or undefined if the row is no deployment. */
export function flagsOf({ target }: Row): string | undefined {
  if (isMode(target)) return `--handoff ${target}`;
  return target === "workers" || target === "threads" ? `--${target} 2` : undefined;
}

/** Ranks the ways to deploy Handoff. A row that had errors, or gave no figure, is left out. */
function rankModes(race: Race): Ranking | undefined {
  const speed = speedOf(race);
  const score = (row: Row): number => estimate(speed, row).estimate * (speed === "rate" ? 1 : -1);
  const isSound = (row: Row): boolean =>
    Number.isFinite(score(row)) && Object.keys(summarise(row).errors).length === 0;
  const [best, ...others] = race.rows
    .filter((row) => flagsOf(row) !== undefined && !row.isTwin && isSound(row))
    .sort((a, b) => score(b) - score(a));
  if (best === undefined) return undefined;
  const tied = others.filter((row) => !isClear(compare(speed, best, row)) || isHeldBack(race, row));
  return { best, tied, next: others.find((row) => !tied.includes(row)) };
}

/** Returns whether the leaders are known to be close, and not merely too noisy to rank. */
function areClose(race: Race, { best, tied }: Ranking): boolean {
  return tied.every((row) => standingOf(compare(speedOf(race), best, row)) === "tie");
}

export function findings(race: Race, baseline: string): string[] {
  return [...winner(race, baseline), ...(race.rate === undefined ? limits(race) : [])];
}

function winner(race: Race, baseline: string): string[] {
  const ranking = rankModes(race);
  if (ranking === undefined || ranking.best.rounds.length < 2) return [];
  const { best, tied, next } = ranking;
  const speed = speedOf(race);
  const what = speed === "rate" ? "rate" : speed === "p99" ? "p99" : "median latency";
  const sentences: string[] = [];
  if (tied.length > 0) {
    const leaders = namesOf([best, ...tied]);
    sentences.push(
      areClose(race, ranking)
        ? `Among the modes, ${leaders} tie for the lead.`
        : `This race cannot tell which of ${leaders} leads.`,
    );
  } else if (next !== undefined) {
    const ratio = formatRatio(compare(speed, best, next));
    sentences.push(
      `The fastest mode is ${best.label}, with ${ratio} times the ${what} of ${next.label}.`,
    );
  }
  const against = rowOf(race, baseline);
  const ratio = against && !isMode(baseline) ? compare(speed, best, against) : undefined;
  if (against !== undefined && ratio !== undefined) {
    const wins = ratio.estimate > 1 === (speed === "rate");
    const unranked = standingOf(ratio) === "tie" ? "ties with" : "cannot be told from";
    const verb = !isClear(ratio) ? unranked : wins ? "beats" : "loses to";
    sentences.push(
      isHeldBack(race, wins ? against : best)
        ? `The generator was the limit, so this race cannot rank ${namesOf([best, against])}.`
        : `The ${best.label} mode ${verb} ${against.label}, at ${ratio.estimate.toFixed(2)} times its ${what}.`,
    );
  }
  return sentences;
}

function limits({ rows }: Race): string[] {
  return groupBy(rows.filter(limitOf), limitOf).map(
    (alike) => `The limit for ${namesOf(alike)}: ${limitOf(alike[0])}.`,
  );
}

function limitOf(row: Row): string | undefined {
  const { isGeneratorLimited, serverBusy, cpuUs, takenByOthers } = summarise(row);
  if (isGeneratorLimited) return "the load generator";
  if (!Number.isFinite(serverBusy + cpuUs.total)) return undefined;
  // Of the time that the server did not use, more was taken from it than was left idle.
  if (serverBusy < SATURATED && takenByOthers > (1 - serverBusy) / 2)
    return "a busy machine, as other processes or the hypervisor took the server's core";
  if (serverBusy < SATURATED)
    return `waiting, as the server was under ${formatPercent(SATURATED)} busy`;
  return `the server's CPU, most of it ${cpuUs.js > cpuUs.rest ? "on" : "off"} the JS thread`;
}

/** Advises how to deploy the user's own app, from one of its races. */
export function recommendations(race: Race): string[] {
  const setting = `With ${plural(race.connections, "connection")}${race.secondCore ? " and a second core" : ""}`;
  const [ring, inline] = ["ring", "inline"].map((mode) => rowOf(race, mode));
  const gain =
    race.secondCore && ring && inline && rateWithCoresToSpare(ring) / rateWithCoresToSpare(inline);
  const prediction = `Predicted, and not measured: with cores to spare, ring would reach ${Number(gain).toFixed(2)} times inline's rate, and two workers up to twice.`;
  return [`${setting}: ${recommendation(race)}`, ...(gain ? [prediction] : [])];
}

export function recommendation(race: Race): string {
  const ranking = rankModes(race);
  if (ranking === undefined)
    return "No mode served this app without errors, so none is recommended.";
  const { best, tied, next } = ranking;
  if (tied.length === 0 && next === undefined)
    return `Only ${best.label} has a result, so there is nothing to choose.`;
  if (tied.length === 0) return `Use ${flagsOf(best)}: it was the fastest.`;
  const leaders = namesOf([best, ...tied]);
  return areClose(race, ranking)
    ? `It is a tie between ${leaders}.`
    : `This run cannot tell ${leaders} apart. More --processes may separate them.`;
}
