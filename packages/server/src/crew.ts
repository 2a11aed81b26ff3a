// Keeps a number of threads or processes running: it replaces one that fails, or all of them in turn.

import { clearTimeout, setTimeout } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";

/** Each thread or process has its number here, counted from 1. */
export const SEAT_VARIABLE = "HANDOFF_WORKER";

/** One that fails sooner than this after its start counts towards a crash loop. */
export const HEALTHY_MS = 10_000;
const FIRST_BACKOFF_MS = 250;
/** Requests wait for a thread for 10 s, so the next try must come well within that. */
const MAX_BACKOFF_MS = 5000;
/** New code must run for this long before the old retires, and again before the next seat gets it. */
export const TRIAL_MS = 250;
/** One that has not heard of its retirement by then is stuck for good. */
const RETIREMENT_NOTICE_MS = 60_000;

/** Why a member is started: with the others, after a failure, or to bring in new code. */
export type Occasion = "start" | "recovery" | "deploy";

export interface Ending {
  /** It completes a sentence that begins with the member's name, as "ended with code 1" does. */
  how: string;
  /** It has ended as it should, and so is not replaced. */
  isWanted?: boolean;
  /** What it has thrown. */
  error?: unknown;
}

/** A thread or a process. */
export interface Member {
  readonly name: string;
  /** Whether it may have been given requests. */
  readonly hasStarted: boolean;
  /** Resolves when it can do all that its seat needs, and on a deploy has passed its trial. */
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  /** Has it finish its requests and end, since another has its seat. Resolves when it has heard that. */
  retire(): Promise<void>;
  kill(): void;
}

export class FailedStart extends Error {
  constructor(
    name: string,
    readonly ending: Ending,
  ) {
    super(`${name} ${ending.how}`, "error" in ending ? { cause: ending.error } : {});
  }
}

interface Seat<M> {
  readonly number: number;
  member: M | undefined;
  /** The failures in a row that came soon after a start. */
  failures: number;
  backoff: NodeJS.Timeout | undefined;
  /** The one that is being started for it. */
  candidate: M | undefined;
}

export interface CrewOptions<M> {
  size: number;
  launch(seat: number, occasion: Occasion): M;
  /** Gets a sentence about a member that has failed, and what it has thrown. */
  warn(message: string, error?: unknown): void;
}

export class Crew<M extends Member> {
  /** All that have not ended, whether they are starting, seated or retiring. */
  readonly members = new Set<M>();
  readonly #options: CrewOptions<M>;
  readonly #seats: Seat<M>[];
  #starting: Promise<unknown> = Promise.resolve();
  #deploys = 0;
  #isDismissed = false;

  constructor(options: CrewOptions<M>) {
    this.#options = options;
    const empty = { member: undefined, failures: 0, backoff: undefined, candidate: undefined };
    this.#seats = Array.from({ length: options.size }, (_, at) => ({ ...empty, number: at + 1 }));
  }

  /**
   * The first starts alone, so that a fault in the app shows once, unless all start `together`. It
   * rejects with a `FailedStart`.
   */
  async start({ together = false } = {}): Promise<void> {
    const fill = (seats: Seat<M>[]): Promise<unknown> =>
      Promise.all(seats.map((seat) => this.#fill(seat, "start")));
    const [first, ...others] = this.#seats;
    if (together) return void (await fill(this.#seats));
    this.#starting = fill([first]).then(() => fill(others));
    await this.#starting;
  }

  /**
   * Replaces the members one at a time, each once its successor takes requests. It rejects with a
   * `FailedStart` at the first that fails, and gives false if a later call or a stop has cut it short.
   */
  async replaceAll(): Promise<boolean> {
    const own = ++this.#deploys;
    const isCurrent = (): boolean => own === this.#deploys && !this.#isDismissed;
    await this.#starting;
    try {
      for (const seat of this.#seats) {
        const member = isCurrent() ? await this.#fill(seat, "deploy") : undefined;
        const ending = member && (await Promise.race([member.ended, sleep(TRIAL_MS)]));
        if (member && ending) throw new FailedStart(member.name, ending);
      }
    } catch (error) {
      if (isCurrent()) throw error;
    }
    return isCurrent();
  }

  isSeated(member: M): boolean {
    return this.#seats.some((seat) => seat.member === member);
  }

  /** No member is started from now on. Resolves when the last has ended, which the caller sees to. */
  async dismiss(): Promise<void> {
    this.#isDismissed = true;
    for (const seat of this.#seats) clearTimeout(seat.backoff);
    await Promise.all([...this.members].map(({ ended }) => ended));
  }

  /** Gives undefined if a stop or a later start for the seat has made this one needless. */
  async #fill(seat: Seat<M>, occasion: Occasion): Promise<M | undefined> {
    if (this.#isDismissed) return undefined;
    clearTimeout(seat.backoff);
    // It may have loaded older code, or may hang in new code that has since been mended.
    if (seat.candidate?.hasStarted) retire(seat.candidate);
    else seat.candidate?.kill();
    const member = this.#options.launch(seat.number, occasion);
    seat.candidate = member;
    this.members.add(member);
    const ended = member.ended.finally(() => this.members.delete(member));
    const failure = await Promise.race([member.started, ended]);
    if (seat.candidate !== member) return undefined;
    seat.candidate = undefined;
    if (failure !== undefined) {
      if (this.#isDismissed || (failure.isWanted && occasion !== "deploy")) return undefined;
      if (occasion !== "start" && seat.member === undefined) this.#recover(seat, member, failure);
      throw new FailedStart(member.name, failure);
    }
    if (seat.member !== undefined) retire(seat.member);
    seat.member = member;
    const startedAt = performance.now();
    void ended.then((ending) => {
      if (seat.member !== member) return;
      seat.member = undefined;
      if (performance.now() - startedAt >= HEALTHY_MS) seat.failures = 0;
      if (!ending.isWanted && !this.#isDismissed) this.#recover(seat, member, ending);
    });
    return member;
  }

  #recover(seat: Seat<M>, { name }: M, { how, error }: Ending): void {
    const failures = seat.failures++;
    const delay = failures && Math.min(FIRST_BACKOFF_MS * 2 ** (failures - 1), MAX_BACKOFF_MS);
    const loop = ` in ${delay / 1000} s, as ${failures + 1} in a row have failed`;
    this.#options.warn(`${name} ${how}; starting another${delay > 0 ? loop : ""}`, error);
    if (seat.candidate !== undefined) return;
    seat.backoff = setTimeout(() => this.#fill(seat, "recovery").catch(() => {}), delay);
  }
}

function retire(member: Member): void {
  const timer = setTimeout(() => member.kill(), RETIREMENT_NOTICE_MS).unref();
  void Promise.race([member.retire(), member.ended]).then(() => clearTimeout(timer));
}
