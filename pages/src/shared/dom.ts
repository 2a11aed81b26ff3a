// The DOM helpers that all pages share.

import { type Block, toElement } from "handoff-figures/blocks";
import { type Chart, Palette } from "handoff-figures/charts";

/** The most that a figure's padding and border take of its container's width, in pixels. */
const FIGURE_INSET = 36;

const palette = new Palette();

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (element === null) throw new Error(`the page has no #${id}`);
  return element as T;
}

/** Creates an element. Strings among its children go in as text, never as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Returns a function that fills `container`. Charts are drawn again when its width changes. */
export function viewOf(container: HTMLElement): (blocks: Block[]) => void {
  let shown: Block[] = [];
  let width = 0;
  /** Whether the reader has opened or closed each section, by its title. */
  const chosen = new Map<string | null, boolean>();
  container.onclick = ({ target }) => {
    if (!(target instanceof HTMLElement) || target.localName !== "summary") return;
    chosen.set(target.textContent, !target.closest("details")?.open);
  };
  const show = (blocks: Block[]): void => {
    shown = blocks;
    width = container.clientWidth;
    const canvas = { document, palette, width: Math.max(240, width - FIGURE_INSET) };
    const draw = (chart: Chart): Element[] => [chart(canvas)];
    keepingPlace(container, () => {
      container.replaceChildren(...blocks.map((block) => toElement(block, { document, draw })));
      for (const section of container.querySelectorAll("details"))
        section.open = chosen.get(section.children[0].textContent) ?? section.open;
    });
  };
  addEventListener("resize", () => container.clientWidth !== width && show(shown));
  return show;
}

/** Runs `redraw`, then restores the keyboard's focus and each table's scroll position. */
function keepingPlace(container: HTMLElement, redraw: () => void): void {
  const all = (selector: string): HTMLElement[] => [
    ...container.querySelectorAll<HTMLElement>(selector),
  ];
  const focused = all("summary, .table").find((element) => element === document.activeElement);
  const kind = focused?.localName === "summary" ? "summary" : ".table";
  const place = focused ? all(kind).indexOf(focused) : -1;
  const scrolls = all(".table").map(({ scrollLeft }) => scrollLeft);
  redraw();
  for (const [index, table] of all(".table").entries()) table.scrollLeft = scrolls[index] ?? 0;
  if (focused === undefined) return;
  const same = all(kind).find(({ textContent }) => textContent === focused.textContent);
  (same ?? all(kind)[place] ?? all(kind).at(-1))?.focus({ preventScroll: true });
}

export function showTiles(list: HTMLElement, tiles: Record<string, string>): void {
  list.replaceChildren(
    ...Object.entries(tiles).map(([name, value]) =>
      make("div", { className: "card" }, make("dt", {}, name), make("dd", {}, value)),
    ),
  );
}

export function say(line: HTMLElement, text: string, isProblem = false): void {
  line.textContent = text;
  line.classList.toggle("problem", isProblem);
}

/**
 * Shows a problem with the user's action, and scrolls to it, as on a phone it may be off screen.
 */
export function warn(line: HTMLElement, text: string): void {
  say(line, text, true);
  line.scrollIntoView({ block: "nearest" });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  // The URL is kept for a while, since the browser may still be asking where to save the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `choose` gets each file that the user picks, even the same one twice. */
export function fileButton(
  label: string,
  accept: string,
  choose: (file: File) => Promise<void>,
): HTMLElement[] {
  const input = make("input", { type: "file", accept, hidden: true });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (file !== undefined) await choose(file);
    input.value = "";
  };
  return [make("button", { type: "button", onclick: () => input.click() }, label), input];
}
