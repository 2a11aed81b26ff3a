// Draws a timeline as a Gantt chart.

import * as Plot from "@observablehq/plot";
import { distinct, groupBy } from "../collections.js";
import { brief, type Chart, STYLE } from "./canvas.js";
import { layOut, type Row } from "./rows.js";

/** A span of time in one row of the chart. */
export interface Stretch extends Row {
  /** The name that picks the stretch's colour. */
  series: string;
  start: number;
  end: number;
}

/** Draws a row for each label, with its stretches along one axis of time. */
export function gantt(all: Stretch[], unit: string): Chart {
  const rows = groupBy(all, ({ group }) => group).flatMap((group) =>
    groupBy(group, ({ label }) => label),
  );
  const names = distinct(all.map(({ series }) => series));
  const length = all.reduce((most, { end }) => Math.max(most, end), 0);
  return ({ document, width, palette }) => {
    const { places, labels, options } = layOut(
      rows.map(([first]) => first),
      width,
    );
    const pixel = length / width;
    const pieces = rows
      .flatMap((row, index) =>
        groupBy(row, ({ series }) => series)
          .flatMap((alike) => joinNeighbours(alike, pixel))
          .map((piece) => ({ ...piece, ...places[index] })),
      )
      // Short pieces are drawn last, so that a long one cannot hide them.
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    return Plot.plot({
      ...options,
      document,
      style: STYLE,
      ariaLabel: `A timeline, in ${unit}`,
      x: {
        label: unit,
        ticks: Math.max(3, width / 130),
        tickFormat: brief,
        labelArrow: false,
        grid: true,
      },
      color: { domain: names, range: palette.coloursOf(names), legend: true },
      marks: [
        Plot.rect(pieces, {
          ...{ x1: "start", y1: "top", y2: "bottom", fill: "series", title: "series" },
          x2: ({ start, end }) => Math.max(end, start + 1.5 * pixel),
        }),
        labels,
      ],
    });
  };
}

/**
 * Merges stretches that are less than `gap` apart. A row may have tens of thousands of them, and
 * cannot show more than it has pixels.
 */
function joinNeighbours(stretches: Stretch[], gap: number): Stretch[] {
  const joined: Stretch[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && stretch.start - last.end < gap) last.end = Math.max(last.end, stretch.end);
    else joined.push({ ...stretch });
  }
  return joined;
}
