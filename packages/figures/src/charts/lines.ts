// Draws line charts, on linear or logarithmic axes.

import * as Plot from "@observablehq/plot";
import { distinct } from "../collections.js";
import { brief, type Chart, STYLE } from "./canvas.js";

const LEGEND_LINE = 15;

/** One point on the line that `series` names. A point that its axes cannot show is left out. */
export interface Point {
  series: string;
  x: number;
  y: number;
}

/** The title, scale and ticks of one axis. */
export interface Axis {
  label: string;
  log?: boolean;
  ticks?: number[];
  /** The range to show, if it should not follow the data. */
  domain?: number[];
  format?: (value: number) => string;
}

/**
 * Draws a line for each series. Those named in `dashed` are formulas or limits, not measurements.
 */
export function lines(points: Point[], x: Axis, y: Axis, dashed: string[] = []): Chart {
  const fits = (value: number, { log }: Axis): boolean =>
    Number.isFinite(value) && (!log || value > 0);
  const shown = points.filter((point) => fits(point.x, x) && fits(point.y, y));
  const series = distinct(shown.map((point) => point.series));
  const solid = shown.filter((point) => !dashed.includes(point.series));
  const broken = shown.filter((point) => dashed.includes(point.series));
  const [xs, ys] = (["x", "y"] as const).map((name) => shown.map((point) => point[name]));
  const channels = { x: "x", y: "y", stroke: "series", z: "series" };
  return ({ document, width, palette, isImage }) => {
    const [xScale, xAxis] = scaleOf(x, xs, Math.max(3, width / 130));
    const [yScale, yAxis] = scaleOf(y, ys, 5);
    const range = palette.coloursOf(series);
    const legend = (isImage ? series : []).map((name, index) =>
      Plot.text([name], {
        frameAnchor: "bottom-right",
        dy: LEGEND_LINE * (index - series.length) + 6,
        fill: range[index],
        fontWeight: 600,
      }),
    );
    return Plot.plot({
      ...{ document, width, height: 300, style: STYLE },
      ...{ marginLeft: 52, marginRight: 28, marginTop: 28, marginBottom: 42 },
      ariaLabel: `${y.label} by ${x.label}`,
      x: xScale,
      y: { ...yScale, zero: !y.log },
      color: { domain: series, range, legend: series.length > 1 && !isImage },
      marks: [
        Plot.axisX(xAxis),
        Plot.axisY(yAxis),
        Plot.line(broken, { ...channels, strokeDasharray: "4,4" }),
        Plot.line(solid, { ...channels, strokeWidth: 1.8 }),
        Plot.dot(solid.length <= 25 * series.length ? solid : [], {
          x: "x",
          y: "y",
          fill: "series",
          r: 2.5,
        }),
        legend,
      ],
    });
  };
}

function scaleOf(
  { label, log, domain, ticks, format = brief }: Axis,
  values: number[],
  count: number,
): [Plot.ScaleOptions, Plot.AxisOptions] {
  const chosen = ticks ?? (log ? roundTicks(values, count) : count);
  return [
    { domain, type: log ? "log" : "linear", grid: chosen },
    // The format goes in `text`, since with `tickFormat` Plot omits some of a log axis's labels.
    { label, labelArrow: false, ticks: chosen, text: format },
  ];
}

/**
 * Returns the powers of ten within the values' range, with their doubles and halves if they fit.
 */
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
