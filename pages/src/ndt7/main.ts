import type { Block } from "handoff-figures/blocks";
import { lines, type Point } from "handoff-figures/charts";
import { groupBy } from "handoff-figures/collections";
import { formatEstimate, formatFigure } from "handoff-figures/format";
import { gigabitsPerSecond, median } from "handoff-figures/statistics";
import { byId, viewOf } from "../shared/dom.js";
import { refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { runOnSubmit } from "../shared/runner.js";
import { firstColumns, splitSettings, WHERE } from "../shared/settings.js";
import { runTest, type Sample, TEST_MS } from "./client.js";
import { NDT7, type Ndt7Result } from "./result.js";

/** Drawing competes with the test for the CPU. */
const REDRAW_MS = 500;

const showLive = viewOf(byId("live"));
const panel = new ResultsPanel(byId("results"), NDT7, describeTests);

runOnSubmit(byId("form"), async ({ fields, signal, progress }) => {
  const points: Point[] = [];
  const draw = (): void => {
    const chart = lines(
      points,
      { label: "seconds", domain: [0, TEST_MS / 1000] },
      { label: "Gbit/s" },
    );
    showLive([{ caption: "Mean rate so far, by each clock", chart }]);
  };
  const drawing = setInterval(draw, REDRAW_MS);
  try {
    for (const direction of fields.directions.split(" ") as Ndt7Result["direction"][]) {
      const { handoff } = await refreshHeader();
      const protocol = location.protocol === "https:" ? "WebSocket + TLS" : "WebSocket";
      const onSample = ({ clock, bytes, ms }: Sample): void => {
        const rate = gigabitsPerSecond(bytes, ms);
        points.push({
          series: `${direction}, ${clock}'s clock`,
          x: Math.min(ms, TEST_MS) / 1000,
          y: rate,
        });
        if (clock === "browser")
          progress(`${direction}: ${formatFigure(rate)} Gbit/s`, ms / TEST_MS);
      };
      const begun = panel.begin({ handoff, protocol });
      const outcome = await runTest(direction, onSample, signal);
      panel.add({ ...begun, ...outcome });
      if (outcome.reason) throw new Error(`The ${direction} failed. ${outcome.reason}`);
    }
    return "Done.";
  } finally {
    clearInterval(drawing);
    draw();
  }
});

function describeTests(results: Ndt7Result[]): Block[] {
  const { shared, titles, valuesOf } = splitSettings<Ndt7Result>(WHERE, results);
  const nameOf = (result: Ndt7Result): string[] => [result.direction, ...valuesOf(result)];
  const rows = groupBy(results, nameOf).map((all) => {
    const ok = all.filter(({ outcome }) => outcome === "ok") as Required<Ndt7Result>[];
    if (ok.length === 0) return [...nameOf(all[0]), "failed", "", "", "", ""];
    const middle = (read: (result: Required<Ndt7Result>) => number) =>
      median(ok.map(read).filter(Number.isFinite));
    return [
      ...nameOf(all[0]),
      formatEstimate(middle((each) => gigabitsPerSecond(each.browserBytes, each.browserMs))),
      formatEstimate(middle((each) => gigabitsPerSecond(each.serverBytes, each.serverMs))),
      formatFigure(middle((each) => each.minRttMs)?.estimate),
      formatFigure(middle((each) => (100 * each.retransmittedBytes) / each.serverBytes)?.estimate),
      `${ok.length}`,
    ];
  });
  const failures = results.filter(({ outcome }) => outcome === "failed");
  return [
    { paragraph: shared.join(" · ") },
    {
      header: [
        "Test",
        ...titles,
        "Browser, Gbit/s",
        "Server, Gbit/s",
        "Least round trip, ms",
        "Sent again, %",
        "Runs",
      ],
      rows,
      textColumns: firstColumns(1 + titles.length),
    },
    {
      list: failures.map(
        (result) => `${nameOf(result).join(", ")}: failed. ${result.reason ?? ""}`,
      ),
    },
  ];
}
