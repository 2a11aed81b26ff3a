// The ndt7 page, which runs M-Lab's speed test against the lab and charts it as it goes.

import type { Block } from "handoff-figures/blocks";
import { lines, type Point } from "handoff-figures/charts";
import { groupBy } from "handoff-figures/collections";
import { formatEstimate, formatFigure, formatRate } from "handoff-figures/format";
import { gigabitsPerSecond, median } from "handoff-figures/statistics";
import { byId, viewOf } from "../shared/dom.js";
import { describeFailures } from "../shared/failures.js";
import { freezeSince, refreshHeader } from "../shared/header.js";
import { ResultsPanel } from "../shared/results-panel.js";
import { runOnSubmit } from "../shared/runner.js";
import { firstColumns, splitSettings, WHERE } from "../shared/settings.js";
import { fromCurve, runTest, type Sample, TEST_MS } from "./client.js";
import { NDT7, type Ndt7Result } from "./result.js";

/** Drawing competes with the test for the CPU. */
const REDRAW_MS = 500;

const showLive = viewOf(byId("live"));
/** The chart's points for the test that is under way. */
let live: Point[] = [];
/** The chart's points for the newest result in each direction. */
let saved: Point[] = [];

const panel = new ResultsPanel(byId("results"), NDT7, describeTests, (results) => {
  saved = newestOf(results).flatMap(({ direction, browserCurve, serverCurve }) =>
    [...fromCurve("browser", browserCurve), ...fromCurve("server", serverCurve)].map((sample) =>
      pointOf(direction, sample),
    ),
  );
  draw();
});

runOnSubmit(byId("form"), panel, async ({ fields, signal, progress }) => {
  for (const direction of fields.directions.split(" ") as Ndt7Result["direction"][]) {
    const status = await refreshHeader(signal);
    const protocol = location.protocol === "https:" ? "WebSocket + TLS" : "WebSocket";
    const onSample = (sample: Sample): void => {
      const point = pointOf(direction, sample);
      live.push(point);
      // The sender's own measurements go on while the other end is frozen.
      if (sample.clock === (direction === "download" ? "browser" : "server"))
        progress(`${direction}: ${formatRate(point.y)}`, sample.ms / TEST_MS);
    };
    const begun = panel.begin({ ...status, protocol });
    const drawing = setInterval(draw, REDRAW_MS);
    const outcome = await runTest(direction, onSample, signal).finally(() => {
      clearInterval(drawing);
      live = [];
      draw();
    });
    // This throws if the server has stopped, which is no failure of the test.
    const freeze = await freezeSince(status, signal);
    panel.add({ ...begun, ...outcome, ...freeze });
    if (outcome.reason && !freeze.frozenMs)
      throw new Error(`The ${direction} failed. ${outcome.reason}`);
  }
  return "Done.";
});

function pointOf(direction: string, { clock, bytes, ms }: Sample): Point {
  const series = `${direction}, ${clock}'s clock`;
  return { series, x: Math.min(ms, TEST_MS) / 1000, y: gigabitsPerSecond(bytes, ms) };
}

function newestOf(results: Ndt7Result[]): Ndt7Result[] {
  return ["download", "upload"].flatMap(
    (wanted) => results.findLast((it) => it.direction === wanted && it.outcome === "ok") ?? [],
  );
}

function draw(): void {
  const running = live[0]?.series.split(",")[0];
  const points = [...saved.filter(({ series }) => series.split(",")[0] !== running), ...live];
  const chart = lines(
    points,
    { label: "seconds", domain: [0, TEST_MS / 1000] },
    { label: "Gbit/s" },
  );
  showLive(
    points.length === 0 ? [] : [{ caption: "Mean rate so far, in the newest tests", chart }],
  );
}

function describeNewest({
  direction,
  browserBytes,
  browserMs,
  serverBytes,
  serverMs,
}: Ndt7Result): string {
  const [bytes, ms] =
    direction === "download" ? [browserBytes, browserMs] : [serverBytes, serverMs];
  return `The newest ${direction} ran at ${formatRate(gigabitsPerSecond(Number(bytes), Number(ms)))}, by the ${direction === "download" ? "browser" : "server"}'s clock.`;
}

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
  return [
    { paragraph: newestOf(results).map(describeNewest).join(" ") },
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
    { list: describeFailures(results, (result) => nameOf(result).join(", ")) },
  ];
}
