// Runs one pass of a test: starts new workers, exchanges messages with them, and times each run.

import { sum } from "handoff-figures/statistics";
import { unlessAborted } from "../shared/basics.js";
import { measureOffset } from "./clocks.js";
import type { Config } from "./config.js";
import { randomFrom } from "./payloads.js";
import { allocateRing } from "./shared-ring.js";
import { Side, type Stamps } from "./side.js";
import { TESTS } from "./tests.js";
import type { Link } from "./transports.js";
import type { Order } from "./worker.js";

const PROGRESS_INTERVAL_MS = 500;
const STALL_LIMIT_MS = 60_000;

/**
 * One worker's times in a pass, in milliseconds a message. Each array has an entry for each run,
 * with the warm-up first.
 */
export interface Times {
  to: Float64Array;
  from: Float64Array;
  /** The time both ways, including encoding and copying. */
  total: Float64Array;
  offsetErrorMs: number;
}

/** The timer's resolution, the signal that cancels a pass, and where to report its progress. */
export interface PassOptions {
  stepMs: number;
  signal: AbortSignal;
  onProgress(share: number): void;
}

export async function runPass(
  config: Config,
  { stepMs, signal, onProgress }: PassOptions,
): Promise<Times[]> {
  const failure = new AbortController();
  const fail = (error: unknown): void => failure.abort(error);
  const partners = Array.from({ length: config.workerAmount }, () => new Partner(config, fail));
  const allRuns = (config.warmupRuns + config.runs) * partners.length;
  let [lastRuns, stalledMs] = [0, 0];
  const watch = setInterval(() => {
    const runs = sum(partners.map(({ side }) => side.runsReceived));
    stalledMs = runs === lastRuns ? stalledMs + PROGRESS_INTERVAL_MS : 0;
    lastRuns = runs;
    if (stalledMs > STALL_LIMIT_MS)
      fail(new Error(`No worker answered for ${STALL_LIMIT_MS / 1000} s`));
    onProgress(runs / allRuns);
  }, PROGRESS_INTERVAL_MS);
  try {
    return await unlessAborted(
      unlessAborted(converse(config, partners, stepMs), failure.signal),
      signal,
    );
  } finally {
    clearInterval(watch);
    for (const partner of partners) partner.close();
  }
}

async function converse(config: Config, partners: Partner[], stepMs: number): Promise<Times[]> {
  // Every worker must have loaded before any clock is read.
  await Promise.all(partners.map((partner) => partner.ask({})));
  const offsets = [];
  for (const partner of partners)
    offsets.push(await measureOffset((board) => partner.ask({ board }), stepMs));
  await Promise.all(partners.map((partner) => partner.begin()));
  const theirStamps = Promise.all(partners.map((partner) => partner.nextAnswer<Stamps>()));

  const inOrder = (): Partner[] => (config.workerRandomDispatch ? shuffled(partners) : partners);
  const groups =
    TESTS[config.test].pace === "free" ? inOrder().map((partner) => () => [partner]) : [inOrder];
  await Promise.all(groups.map(runTogether));

  const stamps = await theirStamps;
  return offsets.map((offset, index) => {
    const [page, worker] = [partners[index].side.stamps, stamps[index]];
    const perMessage = (span: (run: number) => number): Float64Array =>
      page.sent.map((_, run) => span(run) / config.messages);
    return {
      to: perMessage((run) => worker.arrived[run] - offset.ms - page.sent[run]),
      from: perMessage((run) => page.arrived[run] + offset.ms - worker.sent[run]),
      total: perMessage(
        (run) => page.ready[run] - page.began[run] - (worker.began[run] - worker.ready[run]),
      ),
      offsetErrorMs: offset.errorMs / config.messages,
    };
  });
}

/** Runs a group of workers in step. No payload is made or checked while a message is on its way. */
async function runTogether(inOrder: () => Partner[]): Promise<void> {
  for (let group = inOrder(); !group[0].side.isDone; group = inOrder()) {
    const answered = Promise.all(group.map((partner) => partner.nextRun()));
    for (const { side } of group) side.prepare();
    for (const { side } of group) side.send();
    await answered;
    for (const { side } of group) side.check();
  }
}

function shuffled<T>(items: T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/** A worker, and the page's side of the conversation with it. */
class Partner {
  readonly side: Side;
  readonly #worker: Worker;
  readonly #control: MessagePort;
  readonly #order: Order;
  readonly #fail: (error: unknown) => void;
  #onRun = (): void => {};

  constructor(config: Config, fail: (error: unknown) => void) {
    const rings = ringsFor(config);
    const conversation = { config, seed: Math.floor(Math.random() * 2 ** 30) };
    const { port1, port2 } = new MessageChannel();
    this.#worker = new Worker("/assets/workers-worker.js", { type: "module" });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      fail(
        new Error(event.message?.replace(/^(Uncaught )?Error: /, "") ?? "A worker did not load"),
      );
    };
    this.#worker.postMessage(null, [port2]);
    this.#control = port1;
    this.#order = { ...conversation, rings: rings && { in: rings.out, out: rings.in } };
    this.#fail = fail;
    this.side = new Side(conversation, { port: this.#worker, rings, mayBlock: false }, () =>
      this.#onRun(),
    );
    const { onmessage } = this.#worker;
    // The transport's handler throws on bytes that cannot be decoded, which must fail the pass.
    this.#worker.onmessage = (event) => {
      try {
        onmessage?.call(this.#worker, event);
      } catch (error) {
        fail(error);
      }
    };
  }

  async begin(): Promise<void> {
    await this.ask(this.#order);
    this.side.channel.listen?.().catch(this.#fail);
  }

  ask<T>(order: Order): Promise<T> {
    this.#control.postMessage(order);
    return this.nextAnswer();
  }

  nextAnswer<T>(): Promise<T> {
    return new Promise((resolve) => {
      this.#control.onmessage = ({ data }) => resolve(data);
    });
  }

  nextRun(): Promise<void> {
    return new Promise((resolve) => {
      this.#onRun = resolve;
    });
  }

  close(): void {
    this.side.close();
    this.#control.close();
    this.#worker.terminate();
  }
}

function ringsFor(config: Config): Link["rings"] {
  const { transport, payload } = TESTS[config.test];
  if (!transport.needs.includes("shared memory")) return undefined;
  // Every payload of one shape has the same length.
  const slotBytes = payload.codec?.encode(payload.make(config, randomFrom(0))).length ?? 0;
  return {
    out: allocateRing(config.messages, slotBytes),
    in: allocateRing(config.messages, slotBytes),
  };
}
