// Puts load on one server process: its warm-up, and its timed turns.

import { sum } from "handoff-figures/statistics";
import { generateLoad } from "../generators/index.js";
import type { Load, LoadResult } from "../generators/load.js";
import { decodeHistogram } from "../shared/latency.js";
import {
  generatorHasOwnCores,
  generatorThreads,
  IO_THREAD_NAME,
  JS_THREAD_NAME,
} from "../shared/layout.js";
import {
  familyOf,
  idleNs,
  peakMemoryBytes,
  type ThreadTimes,
  threadsNamed,
  threadTimes,
} from "../shared/procfs.js";
import type { Entrant, RacePlan } from "./race-plan.js";
import type { Round } from "./saved-run.js";
import type { Schedule } from "./schedule.js";
import type { Server } from "./server.js";

/** These threads do I/O, and so are no helpers. Bun makes its outbound calls on the second. */
const IO_THREAD_NAMES = [IO_THREAD_NAME, "HTTP Client"];
/** Helper threads that take less than this share of a server's CPU time are not compiling. */
const QUIET_HELPERS = 0.04;
/** A turn is cold if the helper threads' share has risen by this much since the warm-up ended. */
const COLD_HELPERS = 0.1;
/**
 * A warm-up may take up to six times its usual length, but no more, since the garbage collector's
 * threads may never be quiet.
 */
const MAX_WARMUP_SLICES = 21;
/** A turn in which a server's peak memory grows by more than this is still its warm-up. */
const SETTLED_GROWTH_BYTES = 2 * 1024 * 1024;
/** The limit for each process, which is needed because an app that leaks never settles. */
const MAX_RETAKEN_TURNS = 3;
/** An uneven load needs a turn that holds several of its heavy requests. */
const MIN_UNEVEN_SECONDS = 1;
/** The heavy requests use this many connections, so that they reach every process of a server. */
const HEAVY_CONNECTIONS = 5;

/** One process of one of a race's rows. */
export interface Runner {
  entrant: Entrant;
  server: Server;
  /**
   * The helper threads' share of the CPU time at the end of the warm-up, if there was a warm-up.
   */
  warmHelperShare?: number;
  retakenTurns: number;
}

/** One timed turn: the round to save, and the generator's result, which has the histograms. */
export interface Turn {
  round: Round;
  result: LoadResult;
}

/**
 * Returns whether the generator may poll without sleeping. All rows of a race must get the same
 * generator, so a single row that shares the generator's core rules it out for all.
 */
export function canSpin({ entrants, scenario }: RacePlan): boolean {
  return (
    !scenario.upstream &&
    !scenario.uneven &&
    entrants.every(({ layout }) => generatorHasOwnCores(layout))
  );
}

export function loadFor(
  plan: RacePlan,
  { entrant, server }: Pick<Runner, "entrant" | "server">,
  seconds: number,
): Load {
  return {
    origin: server.origin,
    ca: server.ca,
    protocol: plan.scenario.protocol,
    exchange: server.exchange,
    mixedIn: plan.scenario.mixedIn,
    isBroadcast: plan.scenario.subscribers !== undefined,
    pipeline: plan.scenario.pipeline,
    connections: plan.connections,
    threads: generatorThreads(entrant.layout),
    spin: canSpin(plan),
    seconds,
  };
}

/**
 * Warms a server up, always at full load, because a low rate would leave its JS uncompiled. A
 * compiler that is still at work takes the server's one core, so the warm-up goes on until the
 * helper threads are quiet.
 */
export async function warmUp(
  plan: RacePlan,
  runner: Runner,
  seconds: number,
  maxSlices = MAX_WARMUP_SLICES,
): Promise<void> {
  const { pid } = runner.server.child;
  const saturate = async (seconds: number): Promise<number> => {
    const [load, cpus] = [loadFor(plan, runner, seconds), runner.entrant.layout.generator];
    const { before, after } = await generateLoad("native", load, cpus, () =>
      threadTimes(pid),
    ).finally(() => runner.server.child.assertRunning());
    return helperShareOf(before && after && cpuBetween(before, after, pid));
  };
  if (seconds === 0) return;
  const slice = seconds / 4;
  if (runner.entrant.runsJs && runner.warmHelperShare === undefined)
    await saturate(seconds - slice);
  for (let count = 0; count < maxSlices; count++) {
    runner.warmHelperShare = await saturate(slice);
    if (runner.warmHelperShare < QUIET_HELPERS) return;
  }
}

/** A turn that finds the server cold is dropped, and taken again after more warm-up. */
export async function takeWarmTurn(
  plan: RacePlan,
  runner: Runner,
  { seconds, warmupSeconds, maxWarmupSlices, maxRetakenTurns = MAX_RETAKEN_TURNS }: Schedule,
): Promise<Turn> {
  const { pid } = runner.server.child;
  for (; ; runner.retakenTurns++) {
    const peakBefore = peakMemoryBytes(pid) ?? 0;
    const turn = await takeTurnWithHeavy(plan, runner, seconds);
    // V8 may double its young heap long after the warm-up. That happens once, but on a VM the first
    // touch of so many pages can take the whole of a short turn.
    const hasGrown = (peakMemoryBytes(pid) ?? 0) - peakBefore > SETTLED_GROWTH_BYTES;
    // V8 may also throw its code away while a process waits for its turn.
    const isCompiling =
      helperShareOf(turn.round.serverCpuNs) > (runner.warmHelperShare ?? 1) + COLD_HELPERS;
    const hasErrors = Object.keys(turn.result.errors).length > 0;
    const mayRetake = !hasErrors && runner.retakenTurns < maxRetakenTurns;
    if (!mayRetake || !(hasGrown || isCompiling)) return turn;
    if (isCompiling) await warmUp(plan, runner, warmupSeconds, maxWarmupSlices);
  }
}

/** In an uneven scenario, a second generator sends the heavy requests, whose errors count too. */
async function takeTurnWithHeavy(plan: RacePlan, runner: Runner, least: number): Promise<Turn> {
  const { uneven } = plan.scenario;
  if (uneven === undefined) return takeTurn(plan, runner, least);
  const seconds = Math.max(least, MIN_UNEVEN_SECONDS);
  const load = {
    ...loadFor(plan, runner, seconds),
    ...{
      exchange: uneven.heavy,
      rate: uneven.heavyRate,
      connections: HEAVY_CONNECTIONS,
      threads: 1,
    },
  };
  const startTogether = meetingOf(2);
  const [turn, heavy] = await Promise.all([
    takeTurn(plan, runner, seconds, startTogether),
    generateLoad("native", load, runner.entrant.layout.generator, () => {}, startTogether),
  ]);
  for (const [kind, count] of Object.entries(heavy.result.errors))
    turn.result.errors[`${kind} (heavy)`] = count;
  return turn;
}

/** Returns a function whose promises resolve once it has been called `count` times. */
function meetingOf(count: number): () => Promise<void> {
  const waiting: (() => void)[] = [];
  return () =>
    new Promise((resolve) => {
      if (waiting.push(resolve) === count) for (const each of waiting) each();
    });
}

export async function takeTurn(
  plan: RacePlan,
  runner: Runner,
  seconds: number,
  awaitStart?: () => Promise<void>,
): Promise<Turn> {
  const { child } = runner.server;
  const { layout } = runner.entrant;
  const ownCpus = generatorHasOwnCores(layout) ? [...layout.server, ...layout.io] : [];
  const { result, before, after } = await generateLoad(
    plan.generator,
    { ...loadFor(plan, runner, seconds), rate: plan.rate },
    layout.generator,
    () => ({ threads: threadTimes(child.pid), idle: idleNs(ownCpus), at: performance.now() }),
    awaitStart,
    // If the server has died, its stderr explains more than the generator's error does.
  ).finally(() => child.assertRunning());

  const latency = decodeHistogram(result.latencyNs);
  // The samples are further apart than the load's ends, and the server was idle in between.
  const outsideNs =
    Math.max(0, (after.at - before.at) * 1e6 - result.seconds * 1e9) * ownCpus.length;
  const round: Round = {
    requests: result.requests,
    seconds: Number(result.seconds.toFixed(6)),
    errors: result.errors,
    p50Ns: latency.getValueAtPercentile(50),
    p99Ns: latency.getValueAtPercentile(99),
    generatorThreads: result.threads,
    generatorCpuNs: result.cpuNs,
    serverCpuNs:
      before.threads && after.threads && cpuBetween(before.threads, after.threads, child.pid),
    serverIdleNs: before.idle && after.idle && Math.round(after.idle - before.idle - outsideNs),
  };
  return { round, result };
}

/**
 * Returns the CPU share of the threads that neither run JS nor serve sockets, or 0 if unmeasured.
 */
function helperShareOf(cpu: Round["serverCpuNs"]): number {
  const { js = 1, rest = 0, io = 0 } = cpu ?? {};
  return (rest - io) / (js + rest);
}

/**
 * Splits the CPU time between two samples by kind of thread. Apart from Handoff's own JS threads,
 * JS runs on each main thread, whose id is its process's.
 */
function cpuBetween(before: ThreadTimes, after: ThreadTimes, pid: number): Round["serverCpuNs"] {
  const spent = (thread: number) => (after.get(thread) ?? 0) - (before.get(thread) ?? 0);
  const all = [...after.keys()].map(spent);
  const [js, io] = [
    [...familyOf(pid), ...threadsNamed(pid, JS_THREAD_NAME)],
    IO_THREAD_NAMES.flatMap((name) => threadsNamed(pid, name)),
  ].map((ids) => sum(ids.map(spent)));
  return { js, rest: sum(all) - js, busiestThread: Math.max(...all), io };
}
