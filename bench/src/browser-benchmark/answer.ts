// Sums up a run of `bench:browser`: what limits the transfers, and the best rates of each browser
// and of the server.

import type { Block } from "handoff-figures/blocks";
import { bars } from "handoff-figures/charts";
import { groupBy, matching } from "handoff-figures/collections";
import { describeSamples, formatFigure, formatInterval } from "handoff-figures/format";
import { type Estimate, geometricMean, medianOfMeasured } from "handoff-figures/statistics";
import { describeLimit } from "handoff-figures/verdict";
import { DIRECTIONS, isControl, STRATEGIES } from "handoff-pages/transfer/strategies";
import { DEFAULT_MODE } from "handoff-server/internal";
import { labelOf } from "../shared/browsers.js";
import type { Report } from "../shared/output.js";
import { COLUMN_NAMES, COLUMNS } from "./columns.js";
import { describeCrossing } from "./inside.js";
import { type BrowserRun, type Data, PEER } from "./saved-run.js";
import {
  busyCoresOf,
  cellsOf,
  type Finding,
  findLimit,
  isOneSample,
  rateByBrowser,
  rateOf,
  ratioOf,
} from "./verdict.js";

/**
 * Returns the mode with the most runs, which is the mode whose table cells have several samples.
 */
export function mainModeOf({ browser }: Data): string {
  const modes = groupBy(browser, ({ mode }) => mode).sort((a, b) => b.length - a.length);
  return modes[0]?.[0].mode ?? DEFAULT_MODE;
}

/**
 * Finds the strategy and protocol among `runs` that finish soonest by the browser's clock. `rate`
 * is their rate by the receiver's clock.
 */
export function fastestOf(
  runs: BrowserRun[],
): { cell: BrowserRun[]; rate: Estimate; byBrowser: number } | undefined {
  return cellsOf(matching(runs, { route: "js" }).filter(({ strategy }) => !isControl(strategy)))
    .flatMap((cell) => {
      const [rate, own] = [rateOf, rateByBrowser].map((read) => medianOfMeasured(cell.map(read)));
      return rate && own ? { cell, rate, byBrowser: own.estimate } : [];
    })
    .sort((a, b) => b.byBrowser - a.byBrowser)[0];
}

function findingsOf(data: Data, cpuCount: number): Finding[] {
  return cellsOf(matching(data.browser, { route: "js" })).flatMap(
    (cell) => findLimit(cell, data, cpuCount) ?? [],
  );
}

export function answerOf(data: Data, cpuCount: number): string[] {
  const cells = cellsOf(matching(data.browser, { route: "js" }));
  if (!cells.some((cell) => medianOfMeasured(cell.map(rateOf)))) return ["No transfer has a rate."];
  const onJs = matching(data.browser, { mode: mainModeOf(data), route: "js" });
  const browsers = groupBy(onJs, ({ browser }) => browser).sort(([a], [b]) =>
    a.browser.localeCompare(b.browser),
  );
  const repeated = Math.max(...cells.map(({ length }) => length));
  const others = cells.some(({ length }) => length < repeated);
  const column = COLUMN_NAMES.find((column) => matching(onJs, { column }).length > 0);
  return [
    ...describeLoad(data),
    tally(findingsOf(data, cpuCount)),
    ...browsers.flatMap((runs) => [
      ...describeBest(runs),
      ...describeCrossing(matching(runs, { column })),
    ]),
    ...describeHandoff(data),
    `${describeSamples(repeated)}${others ? ` That is in ${mainModeOf(data)} mode; the other modes have one sample.` : ""}`,
  ];
}

function describeLoad(data: Data): string[] {
  return busyCoresOf(data) === undefined
    ? []
    : [
        "Warning: other programs kept this machine busy, so the rates are low and no verdict is firm. Close them, and run this again.",
      ];
}

/**
 * Counts the findings by verdict, the commonest first. "Too noisy" counts as a verdict, and
 * findings with only one sample are left out.
 */
function kindsOf(findings: Finding[]): { name: string; count: number }[] {
  const nameOf = ({ limit, part }: Finding): string =>
    limit ? describeLimit(limit, part) : "too noisy to tell";
  return groupBy(
    findings.filter((finding) => !isOneSample(finding)),
    nameOf,
  )
    .map((alike) => ({ name: nameOf(alike[0]), count: alike.length }))
    .sort((a, b) => b.count - a.count);
}

function tally(findings: Finding[]): string {
  const kinds = kindsOf(findings).map(({ name, count }) => `${name} (${count})`);
  if (kinds.length === 0)
    return "One sample cannot tell what the limit is. For verdicts, take three rounds or more.";
  const unsafe = findings.filter(({ limit, isUnsafe }) => limit && isUnsafe).length;
  const doubt =
    unsafe > 0 ? ` In ${unsafe} it might differ if each end had its cores to itself.` : "";
  return `The limit, counted over each browser, strategy, protocol and mode that was repeated: ${kinds.join("; ")}.${doubt}`;
}

export function tallyBlocks(data: Data, cpuCount: number): Block[] {
  const findings = findingsOf(data, cpuCount);
  const rows = [
    ...kindsOf(findings).map(({ name, count }) => [name, `${count}`]),
    ["one sample, and so no verdict", `${findings.filter(isOneSample).length}`],
    [
      'of the verdicts, marked "?"',
      `${findings.filter(({ limit, isUnsafe }) => limit && isUnsafe).length}`,
    ],
  ];
  const cores = busyCoresOf(data);
  const load =
    cores === undefined
      ? []
      : [{ paragraph: `Between rounds, other programs used ${cores.toFixed(1)} cores.` }];
  return [{ header: ["The limit", "Combinations"], rows }, ...load];
}

function describeBest(runs: BrowserRun[]): string[] {
  const bests = DIRECTIONS.flatMap((direction) => {
    const best = fastestOf(matching(runs, { direction }));
    if (best === undefined) return [];
    const { strategy, column } = best.cell[0];
    const byServer =
      direction === "upload"
        ? `, which is ${formatFigure(best.rate.estimate)} by the server's`
        : "";
    return `${direction}s at ${formatFigure(best.byBrowser)} Gbit/s${byServer} (${STRATEGIES[strategy].label}, ${COLUMNS[column].label})`;
  });
  return bests.length === 0
    ? []
    : [`At its best by its own clock, ${labelOf(runs[0].browser)} ${bests.join(", and ")}.`];
}

/** Returns the JS route's rate ÷ the native route's, averaged over all modes and protocols. */
export function typicalShareOf({ native }: Data): Estimate | undefined {
  const places = groupBy(
    native.filter(({ mode }) => mode !== PEER),
    ({ mode, column, direction }) => [mode, column, direction],
  );
  const shares = places.flatMap(
    (runs) =>
      ratioOf(matching(runs, { route: "js" }), matching(runs, { route: "native" }))?.estimate ?? [],
  );
  return geometricMean(shares);
}

function describeHandoff(data: Data): string[] {
  const typical = typicalShareOf(data);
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
    caption: `Over ${COLUMNS[column].label} alone, in ${mode} mode: each browser's best strategy, and a native client, by the receiver's clock. Whiskers show how the rounds varied.`,
    chart: bars(rows, "Gbit/s"),
  };
}
