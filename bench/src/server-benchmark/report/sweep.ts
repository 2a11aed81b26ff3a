// Reports when a second thread pays, by comparing each mode with `inline` as the handler's cost
// grows.

import type { Block } from "handoff-figures/blocks";
import { type Chart, lines } from "handoff-figures/charts";
import { distinct, groupBy } from "handoff-figures/collections";
import { formatNumber, formatPercent, formatRange, formatRatio } from "handoff-figures/format";
import { type Estimate, quantile } from "handoff-figures/statistics";
import { rateInOwnLayout, rateWithCoresToSpare } from "../prediction.js";
import type { Race, Row } from "../saved-run.js";
import { compare, rowOf, summarise } from "../summary.js";

/** The least speed ratio that is worth a second core. */
const WORTHWHILE = 1.05;

interface Cell {
  handlerUs: number;
  row: Row;
  ratio: Estimate | undefined;
  predicted: number;
}

export const isSweep = (race: Race): boolean => race.handlerUs !== undefined;

function cellsOf(races: Race[]): Cell[] {
  return races.flatMap((race) => {
    const inline = rowOf(race, "inline");
    if (inline === undefined) return [];
    return race.rows
      .filter(({ layout }) => layout.io.length > 0)
      .map((row) => ({
        handlerUs: race.handlerUs ?? 0,
        row,
        ratio: compare("rate", row, inline),
        predicted: rateWithCoresToSpare(row) / rateWithCoresToSpare(inline),
      }));
  });
}

function sweepsOf(races: Race[]): { name: string; races: Race[]; cells: Cell[] }[] {
  return groupBy(races.filter(isSweep), ({ tls }) => tls)
    .map((races) => ({
      name: races[0].tls ? "With TLS" : "Without TLS",
      races,
      cells: cellsOf(races),
    }))
    .filter(({ cells }) => cells.length > 0);
}

export function sweepSentences(races: Race[]): string[] {
  return sweepsOf(races).map(({ name, cells }) => {
    const paying = cells.filter(
      ({ ratio }) => (ratio?.interval?.low ?? 0) > 1 && (ratio?.estimate ?? 0) >= WORTHWHILE,
    );
    if (paying.length === 0)
      return `${name}, a second thread on a core of its own gave no clear gain.`;
    const best = paying.reduce((a, b) =>
      Number(b.ratio?.estimate) > Number(a.ratio?.estimate) ? b : a,
    );
    const costs = formatRange(
      paying.map(({ handlerUs }) => handlerUs),
      formatNumber,
    );
    return `${name}, a second thread on a core of its own pays for handlers of ${costs} µs. The most was ${best.ratio?.estimate.toFixed(2)} times inline's rate, by ${best.row.target} at ${best.handlerUs} µs.`;
  });
}

/** Charts the sweep's races with TLS, or those without. Dashed lines are predictions. */
export function sweepChart(races: Race[], tls: boolean): Chart | undefined {
  const cells = cellsOf(races.filter((race) => isSweep(race) && race.tls === tls));
  if (cells.length === 0) return undefined;
  const ticks = distinct(cells.map(({ handlerUs }) => handlerUs));
  const predicted = "ring, predicted with spare cores";
  const points = [
    ...cells.map(({ row, handlerUs, ratio }) => ({
      series: row.target,
      x: handlerUs,
      y: Number(ratio?.estimate),
    })),
    ...cells
      .filter(({ row }) => row.target === "ring")
      .map((it) => ({ series: predicted, x: it.handlerUs, y: it.predicted })),
    ...ticks.map((x) => ({ series: "inline", x, y: 1 })),
  ];
  const placed = points.map((point) => ({ ...point, x: ticks.indexOf(point.x) }));
  const x = {
    label: "the handler's cost, µs",
    ticks: [...ticks.keys()],
    format: (index: number) => `${ticks[index]}`,
  };
  return lines(placed, x, { label: "rate ÷ inline's" }, [predicted]);
}

export function sweepBlocks(all: Race[]): Block[] {
  return sweepsOf(all).flatMap(({ name, races, cells }): Block[] => {
    const modes = distinct(cells.map(({ row }) => row.target));
    const rows = races.map((race) => {
      const own = modes.map((mode) =>
        cells.find((it) => it.handlerUs === race.handlerUs && it.row.target === mode),
      );
      const inline = rowOf(race, "inline");
      return [
        `${race.handlerUs}`,
        formatNumber(inline ? summarise(inline).rate : Number.NaN),
        ...own.map((cell) => formatRatio(cell?.ratio)),
        ...own.map((cell) => formatNumber(cell?.predicted ?? Number.NaN, 2)),
      ];
    });
    const chart = sweepChart(races, Boolean(races[0].tls));
    return [
      { heading: `${name}: the JS thread alone on a core, by the handler's cost`, level: 3 },
      {
        header: [
          "Handler, µs",
          "inline, req/s",
          ...modes.map((mode) => `${mode} ÷ inline`),
          ...modes.map((mode) => `Predicted: ${mode}`),
        ],
        rows,
      },
      { list: [...sweepSentences(races), describePrediction(races)] },
      ...(chart ? [{ caption: "Each mode's rate as a ratio of inline's", chart }] : []),
    ];
  });
}

function describePrediction(races: Race[]): string {
  const errors = races
    .flatMap(({ rows }) => rows.filter(({ layout }) => layout.io.length > 0))
    .map((row) => Math.abs(rateInOwnLayout(row) / summarise(row).rate - 1))
    .sort((a, b) => a - b);
  const [usual, most] = [0.5, 1].map((share) => formatPercent(quantile(errors, share)));
  return `"Predicted" is no measurement. It is the ratio on a machine with cores to spare, if the busier thread sets the rate. In this layout, that rule missed the measured rate by ${usual} at the median, and by ${most} at most.`;
}
