// Prints reports as Markdown for the terminal, and opens the files that a benchmark saves.

import { mkdirSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type Block, isText } from "handoff-figures/blocks";
import { type Report, SVG_STYLE, toStyledHtml } from "handoff-figures/report/page";
import { type FileKind, jsonOfFormat, OutputFile } from "handoff-server/internal";
import { markdownTable } from "markdown-table";
import wrapAnsi from "wrap-ansi";
import { inCheckout } from "./checkout.js";
import { messageOf, UsageError } from "./command-line.js";

export { pageOf, type Report, toSvg } from "handoff-figures/report/page";

export const SVG_CHART: FileKind = {
  name: "a benchmark's chart",
  pattern: new RegExp(`^<svg [^>]*${SVG_STYLE}`),
};

const TERMINAL_COLUMNS = 100;

/** In a terminal the end is what stays in view, so with the tables the answer comes last. */
export function printoutOf(title: string, report: Report, withTables = false): string {
  const { subject, answer, sections } = report;
  if (!withTables) return briefly(answer);
  const heading: Block = { heading: title, level: 2 };
  return toMarkdown([heading, { paragraph: subject }, ...sections, ...answerBlocks(answer)]);
}

/** Formats sentences as a list that fits a terminal. */
export function briefly(sentences: string[]): string {
  const wrapped = (text: string): string =>
    wrapAnsi(line(text), TERMINAL_COLUMNS - 2, { hard: true });
  return sentences.map((text) => `- ${wrapped(text).replaceAll("\n", "\n  ")}`).join("\n");
}

function line(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export function answerBlocks(answer: string[]): Block[] {
  return [{ heading: "In short", level: 3 }, { list: answer }];
}

export function toMarkdown(blocks: Block[]): string {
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
  const css = readFileSync(inCheckout("packages/figures/figures.css"), "utf8");
  return toStyledHtml(title, blocks, css);
}

/** Opens a file to save later. Call it before measuring, so that a bad path costs no time. */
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

/** Opens the HTML report that goes beside the run at `path`. */
export function openReport(path: string, title: string): OutputFile {
  const pattern = new RegExp(`^<!doctype html>.*<title>${title}</title>`, "is");
  const html = `${path.replace(/\.(json|html)$/i, "")}.html`;
  return openOutput(html, { name: "a report of this benchmark", pattern });
}

/** Returns where a run goes unless `--out` says otherwise, without an extension. */
export function pathInTraces(name: string, startedAt: string): string {
  return relative(resolve(), inCheckout(`traces/${name}-${startedAt.replace(/[:.]/g, "-")}`));
}

export function jsonPathOf(out: string | undefined, name: string, startedAt: string): string {
  if (/\.html$/i.test(out ?? ""))
    throw new UsageError("--out names the JSON; the HTML goes beside it");
  return out ?? `${pathInTraces(name, startedAt)}.json`;
}
