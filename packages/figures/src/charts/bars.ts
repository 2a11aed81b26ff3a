// Draws horizontal bar charts, plain or stacked.

import * as Plot from "@observablehq/plot";
import { distinct } from "../collections.js";
import { formatFigure } from "../format.js";
import type { Estimate } from "../statistics.js";
import { brief, type Chart, STYLE } from "./canvas.js";
import { layOut, type Row } from "./rows.js";

/**
 * Whiskers are cut at this multiple of the longest bar. An interval from a few rounds can be far
 * wider than the bars, which should stay readable.
 */
const MAX_WHISKER = 1.3;

/** One labelled bar, whose length is the estimate and whose whisker is the interval. */
export interface Bar extends Estimate, Row {
  /** The name that picks the bar's colour, if that is not its label. */
  series?: string;
  /** Whether the bar is drawn pale, as a control is. */
  muted?: boolean;
}

interface BarOptions {
  /** A value at which to draw a dashed line, to read the bars against. */
  reference?: number;
  /** Formats each bar's value. It should match the format of the table beside the chart. */
  format?: (value: number) => string;
}

function xAxis(label: string, width: number): Plot.ScaleOptions {
  const ticks = Math.max(3, width / 130);
  return { label, ticks, zero: true, tickFormat: brief, labelArrow: false };
}

/** Draws horizontal bars with their intervals. A whisker that is cut short ends in an arrow. */
export function bars(all: Bar[], unit: string, options: BarOptions = {}): Chart {
  const { reference, format = formatFigure } = options;
  const rows = all.filter(({ estimate }) => Number.isFinite(estimate));
  const edge = MAX_WHISKER * Math.max(reference ?? 0, ...rows.map(({ estimate }) => estimate));
  return ({ document, width, palette }) => {
    const { places, labels, options } = layOut(rows, width);
    const series = distinct(rows.map((row) => row.series ?? row.label));
    const placed = rows.map((row, index) => {
      const { low, high } = row.interval ?? { low: row.estimate, high: row.estimate };
      return { ...row, ...places[index], low, end: Math.min(high, edge), isCut: high > edge };
    });
    const [cut, whole] = [true, false].map((is) => placed.filter(({ isCut }) => isCut === is));
    const whisker = { x1: "low", x2: "end", y1: "middle", y2: "middle", strokeWidth: 1.5 };
    const bar = { x1: 0, x2: "estimate", y1: "top", y2: "bottom" };
    return Plot.plot({
      ...options,
      document,
      marginRight: 58,
      style: STYLE,
      ariaLabel: unit,
      x: xAxis(unit, width),
      color: { domain: series, range: palette.coloursOf(series) },
      marks: [
        Plot.rect(placed, {
          ...bar,
          fill: (row) => row.series ?? row.label,
          fillOpacity: ({ muted }) => (muted ? 0.4 : 1),
        }),
        Plot.ruleX(reference === undefined ? [] : placed, {
          x: reference,
          y1: ({ top }) => top - 2,
          y2: ({ bottom }) => bottom + 2,
          strokeDasharray: "3,2",
        }),
        Plot.link(whole, whisker),
        Plot.link(cut, { ...whisker, markerEnd: "arrow", className: "cut" }),
        Plot.text(placed, {
          x: ({ end }) => Math.max(end, reference ?? 0),
          y: "middle",
          text: ({ estimate }) => format(estimate),
          textAnchor: "start",
          dx: 6,
        }),
        labels,
      ],
      opacity: { type: "identity" },
    });
  };
}

/** One segment of a stacked bar. `label` names the bar, and `part` picks the segment's colour. */
export interface Part {
  label: string;
  part: string;
  value: number;
}

/** Draws one horizontal bar for each label, made of that label's parts. */
export function stackedBars(parts: Part[], unit: string): Chart {
  const names = distinct(parts.map(({ part }) => part));
  const rows = distinct(parts.map(({ label }) => label));
  return ({ document, width, palette }) => {
    const { places, labels, options } = layOut(
      rows.map((label) => ({ label })),
      width,
    );
    const ends = rows.map(() => 0);
    const pieces = parts.map((part) => {
      const row = rows.indexOf(part.label);
      const start = ends[row];
      ends[row] += part.value || 0;
      return { ...part, ...places[row], start, end: ends[row] };
    });
    return Plot.plot({
      ...options,
      document,
      style: STYLE,
      ariaLabel: unit,
      x: xAxis(unit, width),
      color: { domain: names, range: palette.coloursOf(names), legend: true },
      marks: [
        Plot.rect(pieces, {
          ...{ x1: "start", x2: "end", y1: "top", y2: "bottom", fill: "part" },
          title: ({ part, value }) => `${part}: ${formatFigure(value)}`,
        }),
        labels,
      ],
    });
  };
}
