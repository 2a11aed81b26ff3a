// The charts of every report and page. Each takes its document, so that it also draws in Node.

import * as Plot from "@observablehq/plot";
import { distinct } from "./collections.js";
import type { Estimate } from "./statistics.js";

export interface Canvas {
  document: Document;
  width: number;
}

export type Chart = (canvas: Canvas) => Element;

/** They read on light and on dark. */
const COLOURS = [
  "#3b7ddd",
  "#e8833a",
  "#2ca58d",
  "#d1495b",
  "#9c6ade",
  "#b8a038",
  "#5bb8e0",
  "#e377c2",
  "#8a919c",
  "#8c6d4f",
  "#6fb33f",
  "#44607f",
];
const MUTED = "#9aa1ab";
const ROW_HEIGHT = 22;
const CHARACTER_WIDTH = 6.6;
const STYLE = { fontSize: "12px", background: "transparent", overflow: "visible" };

const roomFor = (labels: string[]): number =>
  16 + CHARACTER_WIDTH * labels.reduce((longest, { length }) => Math.max(longest, length), 0);
const brief = (value: number): string =>
  value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 3 });

export interface Bar extends Estimate {
  label: string;
  /** Bars of one group stand together, under its name. */
  group?: string;
  muted?: boolean;
}

/** Horizontal bars with their intervals, and perhaps a line to read them against. */
export function bars(rows: Bar[], unit: string, reference?: number): Chart {
  const placed = rows
    .filter(({ estimate }) => Number.isFinite(estimate))
    .flatMap((row, index, all) => {
      const startsGroup = row.group !== undefined && row.group !== all[index - 1]?.group;
      return startsGroup ? [{ label: "", estimate: Number.NaN, heading: row.group }, row] : [row];
    })
    .map((row, y): Bar & { y: number; heading?: string } => ({ ...row, y }));
  // An interval from a few rounds can be far wider than the bars, which should stay readable.
  const longest = Math.max(reference ?? 0, ...placed.map(({ estimate }) => estimate || 0));
  const end = (row: Bar): number => Math.min(row.interval?.high ?? row.estimate, 1.3 * longest);
  return ({ document, width }) => {
    const marginLeft = Math.min(roomFor(placed.map(({ label }) => label)), width * 0.55);
    return Plot.plot({
      ...{
        document,
        width,
        marginLeft,
        marginRight: 48,
        marginTop: 4,
        marginBottom: 40,
        style: STYLE,
      },
      height: placed.length * ROW_HEIGHT + 44,
      ariaLabel: unit,
      x: {
        label: unit,
        grid: true,
        zero: true,
        tickFormat: brief,
        ticks: width / 130,
        labelArrow: false,
      },
      y: { type: "band", label: null, tickSize: 0, tickFormat: (y: number) => placed[y].label },
      marks: [
        Plot.barX(placed, {
          x: "estimate",
          y: "y",
          fill: ({ muted }) => (muted ? MUTED : COLOURS[0]),
          inset: 1,
        }),
        Plot.ruleX(reference === undefined ? [] : [reference], { strokeDasharray: "3,3" }),
        Plot.ruleY(placed, {
          x1: ({ interval }) => interval?.low,
          x2: end,
          y: "y",
          strokeWidth: 1.5,
        }),
        Plot.text(placed, {
          x: end,
          y: "y",
          text: ({ estimate }) => brief(estimate),
          textAnchor: "start",
          dx: 5,
        }),
        Plot.text(placed, {
          y: "y",
          text: "heading",
          frameAnchor: "left",
          dx: 4 - marginLeft,
          fontWeight: 600,
        }),
      ],
    });
  };
}

export interface Part {
  label: string;
  part: string;
  value: number;
}

/** One horizontal bar for each label. Charts that are given the same `order` colour their parts alike. */
export function stackedBars(parts: Part[], unit: string, order?: string[]): Chart {
  const names = distinct(parts.map(({ part }) => part));
  const range = names.map((name) => COLOURS[(order ?? names).indexOf(name) % COLOURS.length]);
  const labels = distinct(parts.map(({ label }) => label));
  return ({ document, width }) =>
    Plot.plot({
      ...{ document, width, marginTop: 4, marginBottom: 40, style: STYLE },
      marginLeft: Math.min(roomFor(labels), width * 0.55),
      height: labels.length * (ROW_HEIGHT + 4) + 44,
      ariaLabel: unit,
      x: { label: unit, grid: true, tickFormat: brief, ticks: width / 130, labelArrow: false },
      y: { domain: labels, label: null, tickSize: 0 },
      color: { domain: names, range, legend: true },
      marks: [
        Plot.barX(parts, {
          x: "value",
          y: "label",
          fill: "part",
          title: ({ part, value }) => `${part}: ${brief(value)}`,
        }),
      ],
    });
}

export interface Point {
  series: string;
  x: number;
  y: number;
}

export interface Axis {
  label: string;
  log?: boolean;
  ticks?: number[];
  /** The range to show, if it should not follow the data. */
  domain?: number[];
  format?: (value: number) => string;
}

/** A line for each series. Those named in `dashed` are formulas or limits, not measurements. */
export function lines(points: Point[], x: Axis, y: Axis, dashed: string[] = []): Chart {
  const fits = (value: number, { log }: Axis): boolean =>
    Number.isFinite(value) && (!log || value > 0);
  const shown = points.filter((point) => fits(point.x, x) && fits(point.y, y));
  const series = distinct(shown.map((point) => point.series));
  const solid = shown.filter((point) => !dashed.includes(point.series));
  const scale = (
    { label, log, domain, ticks, format = brief }: Axis,
    values: number[],
    count: number,
  ): [Plot.ScaleOptions, Plot.AxisOptions] => {
    const chosen = ticks ?? (log ? roundTicks(values, count) : count);
    return [
      { domain, type: log ? "log" : "linear", grid: chosen },
      // As `tickFormat`, Plot would leave out some of a log axis's labels.
      { label, labelArrow: false, ticks: chosen, text: format },
    ];
  };
  const channels = { x: "x", y: "y", stroke: "series", z: "series" };
  return ({ document, width }) => {
    const [xScale, xAxis] = scale(
      x,
      shown.map((point) => point.x),
      width / 130,
    );
    const [yScale, yAxis] = scale(
      y,
      shown.map((point) => point.y),
      5,
    );
    return Plot.plot({
      ...{
        document,
        width,
        height: 300,
        marginLeft: 52,
        marginRight: 28,
        marginTop: 28,
        marginBottom: 42,
        style: STYLE,
      },
      ariaLabel: `${y.label} by ${x.label}`,
      x: xScale,
      y: { ...yScale, zero: !y.log },
      color: { domain: series, range: COLOURS, legend: series.length > 1 },
      marks: [
        Plot.axisX(xAxis),
        Plot.axisY(yAxis),
        Plot.line(
          shown.filter((point) => dashed.includes(point.series)),
          { ...channels, strokeDasharray: "4,4" },
        ),
        Plot.line(solid, { ...channels, strokeWidth: 1.8 }),
        Plot.dot(solid.length <= 25 * series.length ? solid : [], {
          x: "x",
          y: "y",
          fill: "series",
          r: 2.5,
        }),
      ],
    });
  };
}

/** The powers of ten among `values`, with their doubles and halves if there is room. */
function roundTicks(values: number[], count: number): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const within = (digits: number[]): number[] =>
    Array.from({ length: 24 }, (_, power) => digits.map((digit) => digit * 10 ** (power - 6)))
      .flat()
      .filter((tick) => tick >= least && tick <= most);
  const fine = within([1, 2, 5]);
  if (fine.length < 2) return distinct([least, most]).filter(Number.isFinite);
  return fine.length <= 1.6 * count || within([1]).length < 2 ? fine : within([1]);
}
