// Renders a report as one self-contained HTML file, or a chart as an SVG file.

import { parseHTML } from "linkedom";
import { type Block, type Section, toElement } from "../blocks.js";
import { type Chart, Palette } from "../charts/index.js";

const CHART_WIDTHS = { "for-wide": 860, "for-narrow": 330 };
export const SVG_STYLE = "background:#fff;color:#1b2330;font-size:12px";

/** The content of a benchmark's or a trace's report, apart from how it is shown. */
export interface Report {
  /** What was measured, in a line. */
  subject: string;
  /** The conclusions in a few sentences, worked out from the data. */
  answer: string[];
  chart?: { chart: Chart; caption: string };
  sections: Section[];
}

/** Lays a report out as a page, with the answer first and the sections folded below it. */
export function pageOf(title: string, { subject, answer, chart, sections }: Report): Block[] {
  return [
    { heading: title, level: 1 },
    { paragraph: subject },
    { list: answer },
    ...(chart ? [chart] : []),
    { heading: "Contents", level: 2 },
    ...sections.filter(({ blocks }) => blocks.length > 0),
  ];
}

export function toStyledHtml(title: string, blocks: Block[], css: string): string {
  const { document } = parseHTML(`<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>
<style>${css}</style>
</head><body><main class="report"></main></body></html>`);
  const palette = new Palette();
  const draw = (chart: Chart): Element[] =>
    Object.entries(CHART_WIDTHS).map(([className, width]) => {
      const holder = Object.assign(document.createElement("div"), { className });
      holder.append(chart({ document, width, palette }));
      return holder;
    });
  const elements = blocks.map((block) => toElement(block, { document, draw }));
  document.querySelector("main")?.append(...elements);
  return `${document}\n`;
}

/** Renders a chart on a white background, so that it is legible on any page. */
export function toSvg(chart: Chart): string {
  const { document } = parseHTML("<html></html>");
  const svg = chart({ document, width: 760, palette: new Palette(), isImage: true });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("style", SVG_STYLE);
  return `${svg.outerHTML}\n`;
}
