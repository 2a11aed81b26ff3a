// Reports as Markdown for the terminal, and as one self-contained HTML file.

import { mkdirSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type Block, isText, toElement } from "handoff-figures/blocks";
import type { Chart } from "handoff-figures/charts";
import { type FileKind, jsonOfFormat, OutputFile } from "handoff-server/internal";
import { parseHTML } from "linkedom";
import { markdownTable } from "markdown-table";
import { inCheckout } from "./checkout.js";
import { messageOf, UsageError } from "./command-line.js";

const CHART_WIDTH = 900;
const SVG_STYLE = "background:#fff;color:#1b2330;font-size:12px";

export const SVG_CHART: FileKind = {
  name: "a benchmark's chart",
  pattern: new RegExp(`^<svg [^>]*${SVG_STYLE}`),
};

export function toMarkdown(blocks: Block[]): string {
  const line = (text: string): string => text.replace(/\p{Cc}/gu, " ");
  const cell = (text: string): string => line(text).replaceAll("|", "\\|");
  return blocks
    .flatMap((block) => {
      if ("heading" in block) return `${"#".repeat(block.level)} ${line(block.heading)}`;
      if ("paragraph" in block) return line(block.paragraph);
      if ("list" in block) return block.list.map((item) => `- ${line(item)}`).join("\n") || [];
      if ("chart" in block) return [];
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
</head><body><main></main></body></html>`);
  const canvas = { document, width: CHART_WIDTH };
  document.querySelector("main")?.append(...blocks.map((block) => toElement(block, canvas)));
  return `${document}\n`;
}

/** For a chart that has no legend. It gets a white ground, so that it reads on any page. */
export function toSvg(chart: Chart): string {
  const svg = chart({ document: parseHTML("<html></html>").document, width: 760 });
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
