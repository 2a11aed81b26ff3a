// Works out, for each kind of transfer in a run, its limit and the gain of the best other mode.

import { distinct, groupBy, matching } from "handoff-figures/collections";
import { formatNumber, formatRate, formatTimes } from "handoff-figures/format";
import { type Estimate, geometricMean, medianOfMeasured } from "handoff-figures/statistics";
import { CLEARLY_SLOWER, type Limit } from "handoff-figures/verdict";
import { DIRECTIONS } from "handoff-pages/transfer/strategies";
import { MODES } from "handoff-server/internal";
import { fastestOf, mainModeOf } from "../browser-benchmark/answer.js";
import { COLUMN_NAMES, COLUMNS } from "../browser-benchmark/columns.js";
import { type Data, PEER } from "../browser-benchmark/saved-run.js";
import { findLimit, findNativeLimit, rateOf, ratioOf } from "../browser-benchmark/verdict.js";
import { mainMode, nameIn, saturatedRaces } from "../server-benchmark/report/overview.js";
import type { Race, Row, Run } from "../server-benchmark/saved-run.js";
import { compare, rowOf, summarise } from "../server-benchmark/summary.js";
import { isMode } from "../server-benchmark/targets.js";
import { labelOf } from "../shared/browsers.js";

/** The modes that give the core its own thread, with the cheapest crossing first. */
const THREADED_MODES = Object.entries(MODES)
  .flatMap(([name, { hasOwnThread }]) => (hasOwnThread ? [name] : []))
  .reverse();

/** One kind of transfer, with its rate and its limit worded for a row of the summary's tables. */
export interface Kind {
  name: string;
  rate: string;
  limit: string;
  evidence: string;
  /** The best other mode's rate ÷ the main mode's. */
  gain?: { mode: string; ratio: Estimate };
}

const NAMES: Record<Limit, string> = {
  browser: "the browser",
  wire: "the wire (loopback)",
  core: "the Rust core",
  "JS route": "the handoff to JS, with the handler",
};
export const UNKNOWN = "too noisy to tell";

function bestOf(gains: { mode: string; ratio: Estimate | undefined }[]): Kind["gain"] {
  return gains
    .flatMap(({ mode, ratio }) => (ratio ? { mode, ratio } : []))
    .sort((a, b) => b.ratio.estimate - a.ratio.estimate)[0];
}

export function requestKinds(run: Run): Kind[] {
  return saturatedRaces(run).flatMap((race) => {
    const row = rowOf(race, mainMode(run) ?? "");
    if (row === undefined) return [];
    const others = race.rows.filter((it) => isMode(it.target) && it.target !== row.target);
    return {
      name: nameIn(run, race),
      rate: `${formatNumber(summarise(row).rate)} a second`,
      ...limitOfRace(race, row),
      gain: bestOf(others.map((it) => ({ mode: it.label, ratio: compare("rate", it, row) }))),
    };
  });
}

/** Names a race's limit. The floor has only the wire's costs, and the ceiling adds the core's. */
function limitOfRace(race: Race, row: Row): Pick<Kind, "limit" | "evidence"> {
  if (summarise(row).isGeneratorLimited)
    return { limit: "the client", evidence: "The load generator had no time to spare" };
  const [floor, ceiling] = ["floor", "ceiling"].map((target) => {
    const control = rowOf(race, target);
    return control && compare("rate", row, control)?.estimate;
  });
  if (floor !== undefined && floor >= CLEARLY_SLOWER)
    return { limit: NAMES.wire, evidence: `${formatTimes(floor)} of bare sockets' rate` };
  if (ceiling !== undefined) {
    const limit = NAMES[ceiling < CLEARLY_SLOWER ? "JS route" : "core"];
    return { limit, evidence: `${formatTimes(ceiling)} of the rate with no JS` };
  }
  // When the core has its own thread, the CPU times of the core and of JS can be read apart.
  const threaded = THREADED_MODES.map((mode) => rowOf(race, mode)).find(Boolean);
  const { js = Number.NaN, total = Number.NaN } = threaded ? summarise(threaded).cpuUs : {};
  if (Number.isNaN(js)) return { limit: "not measured", evidence: "The run has no threaded mode" };
  const evidence = `JS takes ${formatTimes(js / total)} of the CPU time in ${threaded?.label}`;
  return { limit: NAMES[1 - js / total < CLEARLY_SLOWER ? "JS route" : "core"], evidence };
}

/** Returns the kinds of large transfer. A browser is represented by its fastest strategy. */
export function bulkKinds(data: Data, cpuCount: number): { browsers: Kind[]; native: Kind[] } {
  const mode = mainModeOf(data);
  const modes = distinct(data.native.map((run) => run.mode));
  const others = modes.filter((other) => other !== mode && other !== PEER);
  const [browsers, native]: Kind[][] = [[], []];
  for (const column of COLUMN_NAMES) {
    for (const direction of DIRECTIONS) {
      const name = `${direction}, ${COLUMNS[column].label}`;
      const place = { column, direction, route: "js" } as const;
      for (const runs of groupBy(matching(data.browser, place), ({ browser }) => browser)) {
        const own = matching(runs, { mode });
        const best = fastestOf(own);
        const finding = best && findLimit(best.cell, data, cpuCount);
        if (!best || !finding?.browserShare) continue;
        // Other modes run each strategy once, so their strategies are pooled.
        const gainOf = (other: string): Estimate | undefined =>
          geometricMean(
            matching(runs, { mode: other }).flatMap(
              (run) => ratioOf([run], matching(own, { strategy: run.strategy }))?.estimate ?? [],
            ),
          );
        browsers.push({
          name: `${labelOf(runs[0].browser)}: ${name}`,
          rate: formatRate(best.rate.estimate),
          limit: finding.limit ? NAMES[finding.limit] : UNKNOWN,
          evidence: `${formatTimes(finding.browserShare.estimate)} of a native client's rate`,
          gain: bestOf(others.map((other) => ({ mode: other, ratio: gainOf(other) }))),
        });
      }
      const onJs = (mode: string) => matching(data.native, { ...place, mode });
      const both = matching(data.native, { column, direction, mode });
      const rate = medianOfMeasured(onJs(mode).map(rateOf));
      const share = ratioOf(onJs(mode), matching(both, { route: "native" }));
      if (!rate || !share) continue;
      const { limit } = findNativeLimit(both, cpuCount);
      native.push({
        name,
        rate: formatRate(rate.estimate),
        limit: limit ? NAMES[limit] : UNKNOWN,
        evidence: `${formatTimes(share.estimate)} of the rate with no JS`,
        gain: bestOf(others.map((it) => ({ mode: it, ratio: ratioOf(onJs(it), onJs(mode)) }))),
      });
    }
  }
  return { browsers, native };
}
