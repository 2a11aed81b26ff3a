// Gives each series one colour in all the charts of a report or page. The colours are legible on
// both light and dark backgrounds.

/** These series also keep their colours from one report to the next. */
const FIXED: Record<string, string> = {
  inline: "#3b7ddd",
  ring: "#e8833a",
  batched: "#2ca58d",
  channel: "#9c6ade",
  "ring, split": "#f2bd7e",
  "batched, split": "#8fd3bf",
  "channel, split": "#c9b0f0",
  Bun: "#d1495b",
  "Bun again": "#e8a0a8",
  Deno: "#8c6d4f",
  Node: "#6fb33f",
};
const IS_NODE = /^node:http|on Node$/;

const OTHERS = [
  ...["#44607f", "#b8a038", "#5bb8e0", "#e377c2", "#8a919c", "#1f7a4d", "#a8432a", "#5b4fc4"],
  ...["#c7c93a", "#0f8fa3", "#9e2f78", "#d9a679", "#6b7a2a", "#a3b8e8", "#f06b5e", "#7fd36b"],
];

/** The colours given out so far. The charts of a report or page share one palette. */
export class Palette {
  readonly #given = new Map<string, string>();

  /** Returns the colours for the series of one chart, choosing one for each name that is new. */
  coloursOf(names: string[]): string[] {
    const known = (name: string): string | undefined =>
      Object.hasOwn(FIXED, name)
        ? FIXED[name]
        : IS_NODE.test(name)
          ? FIXED.Node
          : this.#given.get(name);
    for (const name of names.filter((name) => known(name) === undefined)) {
      const first = this.#given.size % OTHERS.length;
      const inTurn = [...OTHERS.slice(first), ...OTHERS.slice(0, first)];
      const taken = names.map(known);
      this.#given.set(name, inTurn.find((colour) => !taken.includes(colour)) ?? inTurn[0]);
    }
    return names.map(known) as string[];
  }
}
