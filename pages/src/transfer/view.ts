// Saved transfers as a chart and a table for each direction, and what they say of the limit.

import type { Block } from "handoff-figures/blocks";
import { bars } from "handoff-figures/charts";
import { distinct, groupBy } from "handoff-figures/collections";
import { formatBytes, formatEstimate, formatFigure, plural } from "handoff-figures/format";
import { type Estimate, gigabitsPerSecond, median } from "handoff-figures/statistics";
import { firstColumns, type Settings, splitSettings, WHERE } from "../shared/settings.js";
import {
  CLEARLY_SLOWER,
  DIRECTIONS,
  STRATEGIES,
  STRATEGY_NAMES,
  type TransferResult,
} from "./result.js";

const FEWEST_RUNS_TO_JUDGE = 3;
/** Past this a chart is no longer read, and a large import would take long to draw. */
const MOST_BARS = 80;

const SETTINGS: Settings<TransferResult> = {
  ...WHERE,
  Size: ({ bytes }) => formatBytes(bytes),
  Streams: ({ streams }) => plural(streams, "stream"),
  Thread: ({ thread }) => (thread === "main" ? "main thread" : "worker"),
  Route: ({ route }) => (route === "js" ? "JS route" : "native route"),
};

/** The runs of one strategy with the same settings. */
interface Row {
  first: TransferResult;
  all: TransferResult[];
  ok: Required<TransferResult>[];
  browser: Estimate | undefined;
}

export function describeTransfers(results: TransferResult[]): Block[] {
  return DIRECTIONS.flatMap((direction) => {
    const some = results.filter((result) => result.direction === direction);
    return some.length === 0
      ? []
      : describeDirection(direction === "download" ? "Download" : "Upload", some);
  });
}

function describeDirection(heading: string, results: TransferResult[]): Block[] {
  const { shared, titles, valuesOf } = splitSettings(SETTINGS, results);
  const nameOf = (result: TransferResult): string[] => [
    STRATEGIES[result.strategy],
    ...valuesOf(result),
  ];
  const rows = groupBy(results, nameOf)
    .map(rowOf)
    .sort(
      (a, b) => STRATEGY_NAMES.indexOf(a.first.strategy) - STRATEGY_NAMES.indexOf(b.first.strategy),
    );
  const measured = rows.flatMap(({ first, browser }) => {
    const [strategy, ...settings] = nameOf(first);
    const name =
      settings.length > 0 ? { group: strategy, label: settings.join(", ") } : { label: strategy };
    return browser ? [{ ...browser, ...name, muted: first.route === "native" }] : [];
  });
  const problems = rows.flatMap(({ first, all }) =>
    distinct(
      all
        .filter(({ outcome }) => outcome !== "ok")
        .map(({ outcome, reason }) => `${nameOf(first).join(", ")}: ${outcome}. ${reason ?? ""}`),
    ),
  );
  const chart = { caption: "Median rate, by the browser's clock", chart: bars(measured, "Gbit/s") };
  return [
    { heading, level: 3 },
    { paragraph: shared.join(" · ") },
    ...(measured.length > 0 && measured.length <= MOST_BARS ? [chart] : []),
    {
      header: [
        "Strategy",
        ...titles,
        "Browser, Gbit/s",
        "Server, Gbit/s",
        "Wait, ms",
        "Connections",
        "Runs",
      ],
      rows: rows.map((row) => [...nameOf(row.first), ...cellsOf(row)]),
      textColumns: firstColumns(1 + titles.length),
    },
    { list: [...limits(rows), ...problems] },
  ];
}

function rowOf(all: TransferResult[]): Row {
  const ok = all.filter(({ outcome }) => outcome === "ok") as Row["ok"];
  const browser = median(ok.map(({ bytes, browserMs }) => gigabitsPerSecond(bytes, browserMs)));
  return { first: all[0], all, ok, browser };
}

function cellsOf({ first, all, ok, browser }: Row): string[] {
  if (ok.length === 0) return [first.outcome, "", "", "", ""];
  return [
    formatEstimate(browser),
    formatEstimate(median(ok.map(({ bytes, serverMs }) => gigabitsPerSecond(bytes, serverMs)))),
    formatFigure(median(ok.map(({ waitMs }) => waitMs))?.estimate),
    distinct(ok.map(({ connections }) => connections))
      .sort((a, b) => a - b)
      .join(", "),
    ok.length === all.length
      ? `${ok.length}`
      : `${ok.length}, and ${all.length - ok.length} failed`,
  ];
}

/** Judges by the rows that differ in nothing but their route. */
function limits(rows: Row[]): string[] {
  const settingsOf = ({ first }: Row): string[] =>
    Object.values(SETTINGS)
      .map((read) => read({ ...first, route: "js" }))
      .concat(first.strategy);
  const pairs = groupBy(
    rows.filter(({ ok }) => ok.length >= FEWEST_RUNS_TO_JUDGE),
    settingsOf,
  )
    .filter((pair) => pair.length === 2)
    .map((pair) => (pair[0].first.route === "js" ? pair : pair.toReversed()));
  if (pairs.length === 0) {
    return [
      `To see whether the handoff is the limit, run both routes at least ${FEWEST_RUNS_TO_JUDGE} times.`,
    ];
  }
  return groupBy(pairs, ([{ first }]) => [first.device, first.mode, first.protocol]).map(
    (group) => {
      const shares = group.map(
        ([js, native]) => Number(js.browser?.estimate) / Number(native.browser?.estimate),
      );
      const share = Number(median(shares)?.estimate);
      const { device, mode, protocol } = group[0][0].first;
      const limit =
        share < CLEARLY_SLOWER
          ? "the server's JS route is the limit"
          : "the limit is the browser, the wire or the server's core, and not its handoff";
      return `In ${mode} mode, over ${protocol} to ${device}, the JS route has ${share.toFixed(2)} of the native route's rate: ${limit}.`;
    },
  );
}
