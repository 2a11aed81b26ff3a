// One end of a conversation: it makes, sends, receives and checks payloads, and stamps the times.
// Making and checking are methods of their own, so that they are not timed.

import type { Config } from "./config.js";
import { type Bytes, isSame, type Payload, randomFrom } from "./payloads.js";
import { TESTS } from "./tests.js";
import type { Channel, Link } from "./transports.js";

/** Four times for each run, on this side's own clock. */
export interface Stamps {
  /** The time before the run's first message was encoded or copied. */
  began: Float64Array;
  /** The time just before the first message was signalled. */
  sent: Float64Array;
  /** The time at which the other side's last message arrived. */
  arrived: Float64Array;
  /** The time at which that last message had been copied out and decoded. */
  ready: Float64Array;
}

/** The settings that the page and one worker share, from which both make the same payloads. */
export interface Conversation {
  config: Config;
  /** A random seed, so that each conversation in a test has its own payloads. */
  seed: number;
}

/**
 * The page's or a worker's end of a conversation. It calls `onRun` when all of a run's messages
 * have arrived, and `close` ends any listening.
 */
export class Side {
  readonly stamps: Stamps;
  readonly channel: Channel;
  /** The number of runs whose messages have all been received. */
  runsReceived = 0;
  readonly #config: Config;
  readonly #seed: number;
  readonly #isWorker: boolean;
  readonly #codec: Payload["codec"];
  #outgoing: unknown[] = [];
  #incoming: unknown[] = [];
  #runsSent = 0;
  #closed = false;

  constructor({ config, seed }: Conversation, link: Link, onRun: () => void) {
    const { transport, payload, encodes } = TESTS[config.test];
    const slots = (): Float64Array => new Float64Array(config.warmupRuns + config.runs);
    this.stamps = { began: slots(), sent: slots(), arrived: slots(), ready: slots() };
    this.#config = config;
    this.#seed = seed;
    this.#isWorker = link.mayBlock;
    this.#codec = encodes ? payload.codec : undefined;
    this.channel = transport.open(link, {
      arrived: (take) => this.#receive(take) && onRun(),
      isDone: () => this.isDone,
    });
  }

  get isDone(): boolean {
    return this.#closed || this.runsReceived === this.stamps.ready.length;
  }

  prepare(): void {
    this.#outgoing = Array.from({ length: this.#config.messages }, (_, index) =>
      this.#make(this.#runsSent, index, this.#isWorker),
    );
  }

  send(): void {
    const { channel, stamps } = this;
    const [run, outgoing, codec] = [this.#runsSent++, this.#outgoing, this.#codec];
    stamps.began[run] = performance.now();
    for (let index = 0; index < outgoing.length; index++) {
      channel.load(codec ? codec.encode(outgoing[index]) : outgoing[index]);
      if (index === 0) stamps.sent[run] = performance.now();
      channel.send();
    }
    channel.flush?.();
  }

  check(): void {
    const run = this.runsReceived - 1;
    for (const [index, value] of this.#incoming.splice(0).entries()) {
      if (isSame(value, this.#make(run, index, !this.#isWorker))) continue;
      throw new Error(
        `The payload that the ${this.#isWorker ? "worker" : "page"} got in run ${run + 1} failed its check`,
      );
    }
  }

  close(): void {
    this.#closed = true;
    this.channel.close?.();
  }

  /** Takes one message, and returns whether it was its run's last. */
  #receive(take: () => unknown): boolean {
    const isLast = this.#incoming.length + 1 === this.#config.messages;
    if (isLast) this.stamps.arrived[this.runsReceived] = performance.now();
    this.#incoming.push(this.#codec ? this.#codec.decode(take() as Bytes) : take());
    if (isLast) this.stamps.ready[this.runsReceived++] = performance.now();
    return isLast;
  }

  #make(run: number, index: number, byWorker: boolean): unknown {
    const message = 2 * (run * this.#config.messages + index) + Number(byWorker);
    return TESTS[this.#config.test].payload.make(this.#config, randomFrom(this.#seed + message));
  }
}
