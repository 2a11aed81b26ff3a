// What a whole run says: whose limit it is, and what each browser and the server can do.

import { bars } from "handoff-figures/charts";
import { groupBy, matching } from "handoff-figures/collections";
import { describeSamples, formatInterval, formatRate, listOf } from "handoff-figures/format";
import { type Estimate, geometricMean, medianOfMeasured } from "handoff-figures/statistics";
import { LIMITS } from "handoff-figures/verdict";
import { DIRECTIONS, STRATEGIES } from "handoff-pages/transfer/result";
import { DEFAULT_MODE } from "handoff-server/internal";
import { labelOf } from "../shared/browsers.js";
import type { Report } from "../shared/output.js";
import { COLUMN_NAMES, COLUMNS } from "./columns.js";
import { type BrowserRun, type Data, PEER } from "./saved-run.js";
import { cellsOf, type Finding, findLimit, rateOf, ratioOf } from "./verdict.js";

/** The mode that was run most, which is the one whose cells have several samples. */
export function mainModeOf({ browser }: Data): string {
  const modes = groupBy(browser, ({ mode }) => mode).sort((a, b) => b.length - a.length);
  return modes[0]?.[0].mode ?? DEFAULT_MODE;
}

/** Of `runs`, the strategy and protocol with the highest median rate. */
export function fastestOf(runs: BrowserRun[]): { cell: BrowserRun[]; rate: Estimate } | undefined {
  return cellsOf(matching(runs, { route: "js" }))
    .flatMap((cell) => {
      const rate = medianOfMeasured(cell.map(rateOf));
      return rate ? { cell, rate } : [];
    })
    .sort((a, b) => b.rate.estimate - a.rate.estimate)[0];
}

export function answerOf(data: Data, cpuCount: number): string[] {
  const cells = cellsOf(matching(data.browser, { route: "js" }));
  const findings = cells.flatMap((cell) => findLimit(cell, data, cpuCount) ?? []);
  if (findings.length === 0) return ["No transfer has a rate."];
  const mode = mainModeOf(data);
  const browsers = groupBy(matching(data.browser, { mode }), ({ browser }) => browser);
  const repeated = Math.max(...cells.map(({ length }) => length));
  const others = cells.some(({ length }) => length < repeated);
  return [
    tally(findings),
    ...browsers.flatMap(describeBest),
    ...describeHandoff(data),
    `${describeSamples(repeated)}${others ? ` That is in ${mode} mode; the other modes have one sample.` : ""}`,
  ];
}

function tally(findings: Finding[]): string {
  const kinds = groupBy(findings, ({ limit }) => limit ?? "").sort((a, b) => b.length - a.length);
  const named = kinds.flatMap(({ 0: { limit }, length }) =>
    limit ? `${LIMITS[limit]} in ${length}` : [],
  );
  const noisy = findings.filter(({ limit }) => limit === undefined).length;
  const unsafe = findings.filter(({ limit, isUnsafe }) => limit && isUnsafe).length;
  return [
    `Of ${findings.length} combinations of browser, strategy, protocol and server mode, the limit is ${listOf(named) || "known in none"}.`,
    ...(noisy > 0 ? [`In ${noisy} the rounds are too noisy to tell.`] : []),
    ...(unsafe > 0 ? [`In ${unsafe} it might differ if the two ends did not share cores.`] : []),
  ].join(" ");
}

function describeBest(runs: BrowserRun[]): string[] {
  const bests = DIRECTIONS.flatMap((direction) => {
    const best = fastestOf(matching(runs, { direction }));
    if (best === undefined) return [];
    const { strategy, column } = best.cell[0];
    return `${direction}s at ${formatRate(best.rate.estimate)} (${STRATEGIES[strategy]}, ${COLUMNS[column].label})`;
  });
  return bests.length === 0
    ? []
    : [`At its best over any protocol, ${labelOf(runs[0].browser)} ${listOf(bests)}.`];
}

function describeHandoff({ native }: Data): string[] {
  const places = groupBy(
    native.filter(({ mode }) => mode !== PEER),
    ({ mode, column, direction }) => [mode, column, direction],
  );
  const shares = places.flatMap(
    (runs) =>
      ratioOf(matching(runs, { route: "js" }), matching(runs, { route: "native" }))?.estimate ?? [],
  );
  const typical = geometricMean(shares);
  if (typical === undefined) return [];
  return [
    `With a native client (a Rust program) in the browser's place, a transfer through the server's JS has ${formatInterval(typical)} of the rate of one that stays in Rust, on average over modes and protocols.`,
  ];
}

export function headlineChart(data: Data): Report["chart"] {
  const mode = mainModeOf(data);
  const column = COLUMN_NAMES.find((column) => matching(data.browser, { column }).length > 0);
  if (column === undefined) return undefined;
  const rows = DIRECTIONS.flatMap((direction) => {
    const place = { mode, column, direction, route: "js" } as const;
    const native = medianOfMeasured(matching(data.native, place).map(rateOf));
    const browsers = groupBy(matching(data.browser, place), ({ browser }) => browser)
      .sort(([a], [b]) => a.browser.localeCompare(b.browser))
      .flatMap((runs) => {
        const best = fastestOf(runs);
        return best ? { ...best.rate, label: labelOf(runs[0].browser) } : [];
      });
    const all = [...browsers, ...(native ? [{ ...native, label: "A native client" }] : [])];
    return all.map((row) => ({ ...row, group: direction === "download" ? "Download" : "Upload" }));
  });
  return {
    caption: `Over ${COLUMNS[column].label} alone, in ${mode} mode: each browser's best strategy, and a native client. Whiskers show how the rounds varied.`,
    chart: bars(rows, "Gbit/s"),
  };
}
