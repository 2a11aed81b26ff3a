// A report as a list of blocks, which a terminal, a file and a page each show in their own way.

import type { Chart } from "./charts/index.js";

/**
 * One piece of a report: a heading, paragraph, list, table, chart or section. A table's
 * `textColumns` are the columns that hold text and not figures, by default only the first.
 */
export type Block =
  | { heading: string; level: 1 | 2 | 3 }
  | { paragraph: string }
  | { list: string[] }
  | { header: string[]; rows: string[][]; textColumns?: number[] }
  | { chart: Chart; caption: string }
  | Section;

/** A titled group of blocks. A page shows only the title, until the reader opens it. */
export interface Section {
  section: string;
  blocks: Block[];
  isOpen?: boolean;
  /** Whether the section is too long for a terminal, which then leaves it out. */
  isDetail?: boolean;
}

/** The document in which blocks become elements, and the way to draw a chart there. */
export interface Painter {
  document: Document;
  draw(chart: Chart): Element[];
}

/** Renders a block. Text is never parsed as markup, since it may come from users' files. */
export function toElement(block: Block, painter: Painter): Element {
  const make = (tag: string, ...children: (Node | string)[]): HTMLElement => {
    const element = painter.document.createElement(tag);
    element.append(...children);
    return element;
  };
  if ("heading" in block) return make(`h${block.level}`, block.heading);
  if ("paragraph" in block) return make("p", block.paragraph);
  if ("list" in block) return make("ul", ...block.list.map((item) => make("li", item)));
  if ("chart" in block)
    return make("figure", make("figcaption", block.caption), ...painter.draw(block.chart));
  if ("section" in block) {
    const inside = block.blocks.map((each) => toElement(each, painter));
    const details = make("details", make("summary", block.section), ...inside);
    details.className = "section";
    if (block.isOpen) details.setAttribute("open", "");
    return details;
  }

  // On a phone the first cell stays in view, and also shows the other columns that name its row.
  const names = Math.max(
    1,
    block.header.findIndex((_, column) => !isText(block, column)),
  );
  const row = (tag: string, cells: string[]): HTMLElement =>
    make(
      "tr",
      ...cells.map((text, column) => {
        const cell = make(tag, text);
        if (isText(block, column)) cell.className = "text";
        if (column > 0 && column < names) cell.classList.add("also-in-first");
        const rest = column === 0 ? cells.slice(1, names).filter(Boolean) : [];
        if (rest.length > 0) cell.setAttribute("data-also", rest.join(", "));
        return cell;
      }),
    );
  const body = make("tbody", ...block.rows.map((cells) => row("td", cells)));
  const scroller = make("div", make("table", make("thead", row("th", block.header)), body));
  scroller.className = "table";
  // A tab stop lets a keyboard scroll a wide table.
  scroller.setAttribute("tabindex", "0");
  return scroller;
}

/**
 * Returns whether a column holds text. Other columns hold figures, and are aligned to the right.
 */
export function isText({ textColumns = [0] }: { textColumns?: number[] }, column: number): boolean {
  return textColumns.includes(column);
}
