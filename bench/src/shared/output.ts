// Reports as Markdown for the terminal, and as one self-contained HTML file.

import { mkdirSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type Block, isText, type Section, toElement } from "handoff-figures/blocks";
import { type Chart, Palette } from "handoff-figures/charts";
import { type FileKind, jsonOfFormat, OutputFile } from "handoff-server/internal";
import { parseHTML } from "linkedom";
import { markdownTable } from "markdown-table";
import { inCheckout } from "./checkout.js";
import { messageOf, UsageError } from "./command-line.js";

const CHART_WIDTHS = { "for-wide": 860, "for-narrow": 330 };
const SVG_STYLE = "background:#fff;color:#1b2330;font-size:12px";

export const SVG_CHART: FileKind = {
  name: "a benchmark's chart",
  pattern: new RegExp(`^<svg [^>]*${SVG_STYLE}`),
};

export interface Report {
  /** What was measured, in a line. */
  subject: string;
  /** A few sentences, worked out from the data. */
  answer: string[];
  chart?: { chart: Chart; caption: string };
  sections: Section[];
}

/** The answer comes first, and the rest is folded. */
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

/** In a terminal the end is what stays in view, so the answer comes last. */
export function printoutOf(title: string, { subject, answer, sections }: Report): Block[] {
  return [
    { heading: title, level: 2 },
    { paragraph: subject },
    ...sections,
    ...answerBlocks(answer),
  ];
}

export function answerBlocks(answer: string[]): Block[] {
  return [{ heading: "In short", level: 3 }, { list: answer }];
}

export function toMarkdown(blocks: Block[]): string {
  const line = (text: string): string => text.replace(/\p{Cc}/gu, " ");
  const cell = (text: string): string => line(text).replaceAll("|", "\\|");
  return blocks
    .flatMap((block) => {
      if ("heading" in block) return `${"#".repeat(block.level)} ${line(block.heading)}`;
      if ("paragraph" in block) return line(block.paragraph);
      if ("list" in block) return block.list.map((item) => `- ${line(item)}`).join("\n") || [];
      if ("chart" in block) return [];
      if ("section" in block) {
        const inside = block.isDetail ? "" : toMarkdown(block.blocks);
        return inside ? [`### ${line(block.section)}`, inside] : [];
      }
      const align = block.header.map((_, column) => (isText(block, column) ? "l" : "r"));
      return markdownTable(
        [block.header, ...block.rows].map((row) => row.map(cell)),
        { align },
      );
    })
    .join("\n\n");
}

export function toHtml(title: string, blocks: Block[]): string {
  const { document } = parseHTML(`<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>
<style>${readFileSync(inCheckout("packages/figures/figures.css"), "utf8")}</style>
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

/** It gets a white ground, so that it reads on any page. */
export function toSvg(chart: Chart): string {
  const { document } = parseHTML("<html></html>");
  const svg = chart({ document, width: 760, palette: new Palette(), isImage: true });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("style", SVG_STYLE);
  return `${svg.outerHTML}\n`;
}

/** Call it before measuring, so that a bad path costs no time. */
export function openOutput(path: string, kind: FileKind): OutputFile {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return new OutputFile(path, kind);
  } catch (error) {
    throw new UsageError(`cannot save to ${path}: ${messageOf(error)}`);
  }
}

export function openRun(path: string, format: string): OutputFile {
  return openOutput(path, jsonOfFormat(`a saved ${format} run`, format));
}

/** The HTML that goes beside the run at `path`. */
export function openReport(path: string, title: string): OutputFile {
  const pattern = new RegExp(`^<!doctype html>.*<title>${title}</title>`, "is");
  const html = `${path.replace(/\.(json|html)$/i, "")}.html`;
  return openOutput(html, { name: "a report of this benchmark", pattern });
}

/** Where a run goes unless `--out` says otherwise, without an extension. */
export function pathInTraces(name: string, startedAt: string): string {
  return relative(resolve(), inCheckout(`traces/${name}-${startedAt.replace(/[:.]/g, "-")}`));
}

export function jsonPathOf(out: string | undefined, name: string, startedAt: string): string {
  if (/\.html$/i.test(out ?? ""))
    throw new UsageError("--out names the JSON; the HTML goes beside it");
  return out ?? `${pathInTraces(name, startedAt)}.json`;
}
