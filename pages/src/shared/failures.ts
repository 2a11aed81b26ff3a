import { groupBy } from "handoff-figures/collections";

interface Attempt {
  time: string;
  outcome: string;
  reason?: string;
}

/** A dated line for each kind of failure. One that has worked since gets none. */
export function describeFailures<T extends Attempt>(
  results: T[],
  nameOf: (result: T) => string,
): string[] {
  return groupBy(results, nameOf).flatMap((attempts) => {
    const since = attempts.slice(attempts.findLastIndex(({ outcome }) => outcome === "ok") + 1);
    return groupBy(since, ({ outcome, reason }) => [outcome, reason]).map((alike) => {
      const last = alike[alike.length - 1];
      const when = new Date(last.time).toLocaleString("en-GB", {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return `${nameOf(last)}: ${last.outcome}. ${last.reason ?? ""} (${when})`;
    });
  });
}
