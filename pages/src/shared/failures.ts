// Words the failures and server freezes among a page's results.

import { groupBy } from "handoff-figures/collections";
import type { Result } from "./result-fields.js";

interface Attempt {
  time: string;
  outcome: string;
  reason?: string;
}

/** Returns a dated line for each kind of failure, unless the same test has worked since. */
export function describeFailures<T extends Attempt>(
  results: T[],
  nameOf: (result: T) => string,
): string[] {
  return groupBy(results, nameOf).flatMap((attempts) => {
    const since = attempts.slice(attempts.findLastIndex(({ outcome }) => outcome === "ok") + 1);
    return groupBy(since, ({ outcome, reason }) => [outcome, reason]).map((alike) => {
      const last = alike[alike.length - 1];
      return `${nameOf(last)}: ${last.outcome}. ${last.reason ?? ""} (${formatWhen(last.time)})`;
    });
  });
}

/** Returns a dated line for each result during which the server froze. */
export function describeFreezes(results: Result[]): string[] {
  return results
    .filter(({ frozenMs }) => frozenMs !== undefined)
    .map(({ time, frozenMs }) => {
      const seconds = Math.round(Number(frozenMs) / 1000);
      return `Left out: the result of ${formatWhen(time)}, during which the server froze for ${seconds} s.`;
    });
}

export function formatWhen(time: string): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
