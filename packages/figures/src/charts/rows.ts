// Lays out the rows of a bar chart. A label stands beside its bar, or above it where room is short.

import * as Plot from "@observablehq/plot";

const BAR_HEIGHT = 18;
const GAP = 4;
const LINE_HEIGHT = 15;
const CHARACTER_WIDTH = 6.9;
/** Labels may take this share of the width. */
const WIDEST_MARGIN = 0.4;
const [MARGIN_TOP, MARGIN_BOTTOM] = [4, 40];

/** What the layout needs to know about one row of a chart. */
export interface Row {
  label: string;
  /** The row's group. Consecutive rows of one group stand together, under its name. */
  group?: string;
}

/** The vertical position of a row's bar, in pixels from the top. */
export interface Place {
  top: number;
  middle: number;
  bottom: number;
}

export function layOut(
  rows: Row[],
  width: number,
): { places: Place[]; labels: Plot.Markish; options: Plot.PlotOptions } {
  const longest = rows.reduce((most, { label }) => Math.max(most, label.length), 0);
  const needed = 16 + CHARACTER_WIDTH * longest;
  const isBeside = needed <= WIDEST_MARGIN * width;
  const marginLeft = isBeside ? needed : 8;
  const above: { y: number; text: string; isHeading: boolean }[] = [];
  let y = 0;
  const write = (words: string, isHeading: boolean): void => {
    for (const text of wrap(words, (width - 16) / CHARACTER_WIDTH / (isHeading ? 1.1 : 1))) {
      above.push({ y: y + LINE_HEIGHT / 2, text, isHeading });
      y += LINE_HEIGHT;
    }
  };
  const places = rows.map(({ label, group }, index) => {
    if (group !== undefined && group !== rows[index - 1]?.group) {
      y += index > 0 ? 2 * GAP : 0;
      write(group, true);
      y += GAP / 2;
    }
    if (!isBeside) write(label, false);
    y += BAR_HEIGHT + GAP;
    return { top: y - GAP - BAR_HEIGHT, middle: y - GAP - BAR_HEIGHT / 2, bottom: y - GAP };
  });
  const atLeft = { y: "y", text: "text", frameAnchor: "left" } as const;
  const beside = rows.map(({ label }, index) => ({ text: label, y: places[index].middle }));
  const [headings, others] = [true, false].map((is) => above.filter((it) => it.isHeading === is));
  return {
    places,
    labels: [
      Plot.text(headings, { ...atLeft, dx: isBeside ? 4 - marginLeft : 0, fontWeight: 600 }),
      Plot.text(others, atLeft),
      Plot.text(isBeside ? beside : [], { ...atLeft, textAnchor: "end", dx: -6 }),
    ],
    options: {
      width,
      height: y + MARGIN_TOP + MARGIN_BOTTOM,
      marginLeft,
      marginTop: MARGIN_TOP,
      marginBottom: MARGIN_BOTTOM,
      y: { type: "linear", domain: [0, y], reverse: true, axis: null },
    },
  };
}

/** Breaks text into lines. A word longer than a line is cut across lines. */
function wrap(text: string, columns: number): string[] {
  const most = Math.floor(columns);
  return text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, "g")) ?? [];
}
