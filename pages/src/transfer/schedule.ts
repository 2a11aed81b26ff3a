// Decides which transfers to run: those that the form names, or as many as a verdict needs.

import { matching } from "handoff-figures/collections";
import { sum } from "handoff-figures/statistics";
import type { Need } from "handoff-figures/verdict";
import type { Job, TransferResult } from "./result.js";
import { STRATEGIES, type StrategyName } from "./strategies.js";
import { casesOf } from "./verdicts.js";

const MIB = 1024 * 1024;
const AUTO_SIZES = [MIB / 4, MIB, 4 * MIB, 16 * MIB, 64 * MIB, 256 * MIB];
/** A shorter transfer would mostly time its own start. */
const MIN_MS = 250;
const BYTES_FOR_EACH_STREAM = 256 * MIB;
const [USUAL_ROUNDS, MAX_ROUNDS] = [6, 20];

/**
 * The rivals to compare a strategy with, of which the first that differs from it is used. Each
 * keeps up with a fast link.
 */
const RIVALS: Record<Job["direction"], StrategyName[]> = {
  download: ["control-discard"],
  upload: ["fetch-blob", "xhr-blob"],
};

/** How bytes are to be moved, apart from the size and the route. */
export type Way = Pick<Job, "direction" | "strategy" | "thread">;

/** The transfers that one submission of the form asks for. */
export interface Order {
  ways: Way[];
  routes: Job["route"][];
  /** The size, streams and rounds are each chosen by this module if they are absent. */
  bytes?: number;
  streams?: number;
  rounds?: number;
}

/**
 * A transfer's position in its run, for the progress bar. The total grows when a verdict needs more
 * transfers, and shrinks when a strategy cannot run.
 */
export interface Place {
  done: number;
  total: number;
}

/** What the scheduler needs from the page: a way to run transfers, and the results so far. */
export interface Site {
  /** Runs a transfer and saves its result. */
  run(job: Job, place: Place): Promise<TransferResult>;
  /** Runs a transfer and saves nothing. */
  tryOut(job: Job): Promise<TransferResult>;
  saved(): TransferResult[];
}

/** Returns whether every transfer worked. */
export async function runOrder(order: Order, site: Site): Promise<boolean> {
  const jobOf = (way: Way, bytes: number, route = order.routes[0]): Job => {
    const streams = order.streams ?? Math.ceil(bytes / BYTES_FOR_EACH_STREAM);
    const thread = STRATEGIES[way.strategy].needsWorker ? "worker" : way.thread;
    return { ...way, thread, bytes, streams, route };
  };
  const sizes = new Map<string, number>();
  for (const way of order.ways) {
    if (sizes.has(way.direction)) continue;
    // The strategies share a size, so that they can be compared.
    const bytes = order.bytes ?? (await findSize((bytes) => jobOf(way, bytes), site));
    if (bytes !== undefined) sizes.set(way.direction, bytes);
  }
  let open = order.ways.map((way) => jobOf(way, sizes.get(way.direction) ?? AUTO_SIZES[0]));
  let [isClean, done] = [true, 0];
  const rivals = new Set<Job>();
  // A rival is compared on the JS route alone.
  const routesOf = (job: Job): Job["route"][] => (rivals.has(job) ? ["js"] : order.routes);
  // Taking turns spreads the machine's drift over all strategies.
  for (let round = 1; open.length > 0 && round <= (order.rounds ?? MAX_ROUNDS); round++) {
    const roundsAfter = Math.max(0, (order.rounds ?? USUAL_ROUNDS) - round);
    const next: Job[] = [];
    for (const [index, job] of open.entries()) {
      const waiting = open.length - index;
      const total =
        done +
        sum(open.slice(index).map((it) => routesOf(it).length)) +
        order.routes.length * (waiting + next.length) * roundsAfter;
      const results: TransferResult[] = [];
      const routes = routesOf(job);
      for (const route of round % 2 === 1 ? routes : routes.toReversed())
        results.push(await site.run({ ...job, route }, { done: done++, total }));
      const ok = matching(results, { outcome: "ok" });
      isClean &&= ok.length === results.length;
      if (results[0].outcome === "unsupported" || (!order.rounds && ok.length === 0)) continue;
      if (order.rounds || round < USUAL_ROUNDS) next.push(job);
      else if (!rivals.has(job) && order.routes.length > 1) {
        const need = needOf(job, ok[0], site);
        if (need === "another strategy") {
          const [strategy] = RIVALS[job.direction].filter((name) => name !== job.strategy);
          const rival = jobOf({ ...job, strategy }, job.bytes);
          rivals.add(rival);
          next.push(rival);
        }
        // The job goes after its rival, since the page opens the verdict on the newest transfer.
        if (need !== undefined && need !== "other evidence") next.push(job);
      }
    }
    open = next;
  }
  return isClean;
}

function needOf(job: Job, { runId }: TransferResult, site: Site): Need | undefined {
  const cases = casesOf(matching(site.saved(), { runId, direction: job.direction }));
  return cases.find(({ first }) => first.strategy === job.strategy)?.verdict.need;
}

/** Finds the least size that takes long enough. Trying sizes also warms both ends up. */
async function findSize(jobOf: (bytes: number) => Job, site: Site): Promise<number | undefined> {
  let index = 0;
  for (; index < AUTO_SIZES.length - 1; index++) {
    const attempt = () => site.tryOut(jobOf(AUTO_SIZES[index]));
    const { browserMs } = await attempt();
    if (browserMs === undefined) return index === 0 ? undefined : AUTO_SIZES[index - 1];
    // One slow try may be a pause, or a browser's first use of this strategy.
    if (browserMs >= MIN_MS && Number((await attempt()).browserMs) >= MIN_MS) break;
  }
  // Reusing a neighbouring size from an earlier run keeps the modes comparable.
  const { direction } = jobOf(0);
  const near = AUTO_SIZES.slice(Math.max(0, index - 1), index + 2);
  const earlier = matching(site.saved(), { direction, outcome: "ok" });
  return earlier.findLast(({ bytes }) => near.includes(bytes))?.bytes ?? AUTO_SIZES[index];
}
