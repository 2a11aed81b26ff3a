// Sums up in a sentence what each tool of `bench:profile` has found.

import { readFileSync } from "node:fs";
import { formatPercent, listOf } from "handoff-figures/format";

const MAX_NAMED = 3;

/** The meaning of each diagnosis, by the name that clinic doctor gives it. */
const DIAGNOSES: Record<string, string> = {
  none: "nothing stands out",
  "event-loop": "the event loop is the limit, as JS keeps it busy or blocks it",
  gc: "garbage collection delays the event loop",
  io: "the process mostly waits, as for an upstream or for the load",
  data: "the run was too short to tell; give it more --seconds",
};

/** `path` is clinic doctor's HTML report, which is the only place that has the diagnosis. */
export function doctorFinding(path: string): string {
  const category = /"issueCategory":"([\w-]+)"/.exec(readFileSync(path, "utf8"))?.[1] ?? "";
  return `doctor: ${DIAGNOSES[category] ?? "it cannot name one cause"}.`;
}

/** `path` is clinic's file of samples. Each sample is a stack, with the running frame last. */
export function flameFinding(path: string): string {
  const stacks: { name: string; type: string }[][] = JSON.parse(readFileSync(path, "utf8"));
  const counts = new Map<string, number>();
  for (const stack of stacks) {
    const name = stack.findLast(({ type }) => type === "JS")?.name.trim();
    if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const hottest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_NAMED);
  const shares = hottest.map(
    ([name, count]) => `${name} (${formatPercent(count / stacks.length)})`,
  );
  return `flame: the JS functions that ran most were ${listOf(shares)}.`;
}

/**
 * Takes two of perf's tables, whose rows have a share and then the names that they are sorted by.
 */
export function perfFinding(byLibrary: string, byFunction: string): string {
  const top = (table: string): string => {
    const rows = [...table.matchAll(/^ *([\d.]+)% +\S.*? {2,}(?:\[.\] )?(\S.*?)(?: {2}|$)/gm)];
    return listOf(
      rows
        .slice(0, MAX_NAMED)
        .map(([, share, name]) => `${name} (${formatPercent(Number(share) / 100)})`),
    );
  };
  return `perf: most of the process's time was in ${top(byLibrary)}. By function, it was in ${top(byFunction)}.`;
}
