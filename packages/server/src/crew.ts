// Keeps a fixed number of threads or processes running. It replaces a member that fails, and on a
// deploy replaces all members in turn.

import { clearTimeout, setTimeout } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";

/** The environment variable that holds each thread's or process's number, counted from 1. */
export const SEAT_VARIABLE = "HANDOFF_WORKER";

/** A member that fails sooner than this after its start counts towards a crash loop. */
export const HEALTHY_MS = 10_000;
const FIRST_BACKOFF_MS = 250;
/** Requests wait for a thread for 10 s, so the next try must come well within that. */
const MAX_BACKOFF_MS = 5000;
/**
 * New code must run for this long before the old member retires, and for as long again before the
 * deploy moves to the next seat.
 */
export const TRIAL_MS = 250;
/** A member that has not acknowledged its retirement within this time is stuck, and is killed. */
const RETIREMENT_NOTICE_MS = 60_000;

/** Why a member is started: with the others, after a failure, or to bring in new code. */
export type Occasion = "start" | "recovery" | "deploy";

/** How a member has ended. */
export interface Ending {
  /** The rest of a sentence that begins with the member's name, such as "ended with code 1". */
  how: string;
  /** Whether the member ended on purpose, in which case it is not replaced. */
  isWanted?: boolean;
  /** The error that the member threw, if any. */
  error?: unknown;
}

/** A thread or a process that a `Crew` keeps running. */
export interface Member {
  readonly name: string;
  /** Whether the member may have been given requests. */
  readonly hasStarted: boolean;
  /**
   * Resolves when the member can do all of its seat's work and, on a deploy, has passed its trial.
   */
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  /**
   * Asks the member to finish its requests and end, because another has taken its seat. Resolves
   * when the member has acknowledged that.
   */
  retire(): Promise<void>;
  kill(): void;
}

/** The error for a member that ended before it had started, or during its trial on a deploy. */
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
  /** The number of failures in a row that came soon after a start. */
  failures: number;
  backoff: NodeJS.Timeout | undefined;
  /** The member that is starting, and will take this seat when it is ready. */
  candidate: M | undefined;
}

/** The number of a crew's seats, and how the crew starts a member and reports a failure. */
export interface CrewOptions<M> {
  size: number;
  launch(seat: number, occasion: Occasion): M;
  /** Reports a member that has failed, with a sentence and the error that the member threw. */
  warn(message: string, error?: unknown): void;
}

/**
 * A set of numbered seats, each kept filled by one member. A member that fails is replaced, after a
 * growing delay if failures repeat. `dismiss` ends the replacing, but stops no member.
 */
export class Crew<M extends Member> {
  /** Every member that has not ended, whether it is starting, seated or retiring. */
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
   * Fills every seat. Unless `together` is set, the first member starts alone, so that a fault in
   * the app is reported once. Rejects with a `FailedStart` if a member fails.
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
   * Replaces the members one at a time, each once its successor takes requests. Rejects with a
   * `FailedStart` at the first successor that fails. Resolves to false if a later call or a stop
   * has cut the deploy short.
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

  /** Stops starting members, and resolves when the last has ended. The caller must end them. */
  async dismiss(): Promise<void> {
    this.#isDismissed = true;
    for (const seat of this.#seats) clearTimeout(seat.backoff);
    await Promise.all([...this.members].map(({ ended }) => ended));
  }

  /**
   * Starts a member for `seat`. Resolves to undefined if a stop, or a later start for the same
   * seat, has made that member unnecessary.
   */
  async #fill(seat: Seat<M>, occasion: Occasion): Promise<M | undefined> {
    if (this.#isDismissed) return undefined;
    clearTimeout(seat.backoff);
    // An earlier candidate may have loaded older code, or may hang in code that has since been
    // fixed.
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
