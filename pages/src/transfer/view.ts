// Shows the saved transfers of each direction: the verdicts, charts and tables of the newest, and a
// table of the rest.

import type { Block, Section } from "handoff-figures/blocks";
import { bars } from "handoff-figures/charts";
import { distinct, groupBy, matching } from "handoff-figures/collections";
import { formatBytes, formatEstimate, formatFigure, plural } from "handoff-figures/format";
import { median, medianOfMeasured } from "handoff-figures/statistics";
import { describeLimit, type Need } from "handoff-figures/verdict";
import { describeFailures, formatWhen } from "../shared/failures.js";
import { type Settings, splitSettings, WHERE } from "../shared/settings.js";
import { costBlocks } from "./costs.js";
import { routeOf, type TransferResult } from "./result.js";
import { DIRECTIONS, STRATEGIES, STRATEGY_NAMES } from "./strategies.js";
import { browserRate, type Case, casesOf, describeEvidence, serverRate } from "./verdicts.js";

/** A chart with more bars is unreadable, and a large import would take long to draw. */
const MAX_BARS = 80;

const SETTINGS: Settings<TransferResult> = {
  ...WHERE,
  Size: ({ bytes }) => formatBytes(bytes),
  Streams: ({ streams }) => plural(streams, "stream"),
  Thread: ({ thread }) => (thread === "main" ? "main thread" : "worker"),
};

const ADVICE: Record<Need, [title: string, advice: string]> = {
  "both routes": ["no verdict yet", "Set Route to Both, leave Runs empty, and press Run."],
  "more runs": [
    "too noisy to tell",
    "Close other programs, leave Runs empty, and press Run again.",
  ],
  "another strategy": ["the browser or the wire", "To tell which, leave Runs empty and press Run."],
  "other evidence": [
    "the browser or the wire",
    "The evidence does not tell which. Try a larger size, with no other programs running.",
  ],
};

const FIGURES = ["Browser, Gbit/s", "Server, Gbit/s", "Wait, ms", "Connections", "Runs"];

const placeOf = ({ strategy }: TransferResult): number => STRATEGY_NAMES.indexOf(strategy);

/** The direction that was run last comes first. */
export function describeTransfers(results: TransferResult[]): Block[] {
  const newest = results[results.length - 1];
  return distinct([newest.direction, ...DIRECTIONS]).flatMap((direction) => {
    const some = matching(results, { direction });
    if (some.length === 0) return [];
    const heading = direction === "download" ? "Download" : "Upload";
    return [{ heading, level: 3 }, ...describeDirection(some, newest)];
  });
}

function describeDirection(results: TransferResult[], newest: TransferResult): Block[] {
  const { shared, valuesOf } = splitSettings(SETTINGS, results);
  const labelOf = (result: TransferResult): string =>
    [...valuesOf(result), routeOf(result)].join(", ");
  const nameOf = (result: TransferResult): string =>
    `${STRATEGIES[result.strategy].label}, ${labelOf(result)}`;
  const ways = groupBy(results, (result) => [result.strategy, ...valuesOf(result)])
    .sort(([a], [b]) => placeOf(a) - placeOf(b))
    .map((all) => groupBy(all, ({ runId }) => runId));
  const [current, earlier] = [
    ways.flatMap((runs) => runs.slice(-1)),
    ways.flatMap((runs) => runs.slice(0, -1)),
  ];
  const rows = current.flatMap(byRoute);
  const measured = rows.flatMap((all) => {
    const [first] = all;
    const rate = median(matching(all, { outcome: "ok" }).map(browserRate));
    const name = {
      group: STRATEGIES[first.strategy].label,
      label: labelOf(first),
      series: first.mode,
    };
    return rate ? { ...rate, ...name, muted: first.route === "native" } : [];
  });
  // A rival may have run again since, so every press is judged, and then the newest are shown.
  const shown = new Set(current.flat());
  const verdicts = casesOf(results)
    .filter(({ first }) => shown.has(first))
    .sort((a, b) => placeOf(a.first) - placeOf(b.first))
    .map((each) => {
      const { first, js, native } = each;
      const subject = distinct([
        STRATEGIES[first.strategy].label,
        `${first.mode} mode`,
        ...valuesOf(first),
      ]);
      return {
        ...verdictSection(subject.join(", "), each),
        isOpen: [...js, ...native].includes(newest),
      };
    });
  const chart = { caption: "Median rate, by the browser's clock", chart: bars(measured, "Gbit/s") };
  const costs = rows
    .filter(([{ route }]) => route === "js")
    .map((runs) => ({
      name: [STRATEGIES[runs[0].strategy].label, ...valuesOf(runs[0])].join(", "),
      runs,
    }));
  const history = {
    header: ["Transfer", "When", ...FIGURES],
    rows: earlier
      .flatMap(byRoute)
      .map((all) => [nameOf(all[0]), formatWhen(all[0].time), ...cellsOf(all)]),
    textColumns: [0, 1],
  };
  return [
    { paragraph: shared.join(" · ") },
    ...verdicts,
    { list: describeFailures(results, nameOf) },
    ...(measured.length > 0 && measured.length <= MAX_BARS ? [chart] : []),
    {
      header: ["Transfer", ...FIGURES],
      rows: rows.map((all) => [nameOf(all[0]), ...cellsOf(all)]),
    },
    ...(costs.length <= MAX_BARS ? costBlocks(costs) : []),
    ...(earlier.length > 0
      ? [{ section: `Earlier ${results[0].direction}s with the same settings`, blocks: [history] }]
      : []),
  ];
}

function byRoute(results: TransferResult[]): TransferResult[][] {
  return groupBy(results, ({ route }) => route).sort(([a], [b]) => a.route.localeCompare(b.route));
}

function verdictSection(subject: string, each: Case): Section {
  const { limit, part, need, reason } = each.verdict;
  const [title, advice] = need ? ADVICE[need] : [`the limit is ${describeLimit(limit, part)}`, ""];
  return {
    section: `${subject}: ${title}`,
    blocks: [{ paragraph: `${reason} ${advice}`.trim() }, { list: describeEvidence(each) }],
  };
}

function cellsOf(all: TransferResult[]): string[] {
  const ok = matching(all, { outcome: "ok" }) as Required<TransferResult>[];
  if (ok.length === 0) return [all[0].outcome, "", "", "", ""];
  return [
    formatEstimate(median(ok.map(browserRate))),
    formatEstimate(medianOfMeasured(ok.map(serverRate))),
    formatFigure(median(ok.map(({ waitMs }) => waitMs))?.estimate),
    distinct(ok.map(({ connections }) => connections))
      .sort((a, b) => a - b)
      .join(", "),
    ok.length === all.length
      ? `${ok.length}`
      : `${ok.length}, and ${all.length - ok.length} failed`,
  ];
}
