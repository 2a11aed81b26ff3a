// Measures when the JS thread runs for each request that a trace watches, even after an `await`. It
// uses async hooks, which slow every promise down, so they are on only while a watched request is
// open.

import { type AsyncHook, createHook, executionAsyncResource } from "node:async_hooks";

/** A shorter pause, as between two promise jobs, does not split a run. */
const MIN_PAUSE_US = 20;
const MAX_RUNS = 8;
/**
 * The longest that one request is watched. Otherwise an event stream would keep the hooks on for
 * good.
 */
const MAX_WATCH_US = 10e6;

const OWNER = Symbol("handoff.activity");
type Resource = { [OWNER]?: Activity };

/** The timing of an outbound call, from its start until its response's head. */
export interface CallRecord {
  upstream: string;
  /** `new` or `reused` for the call's connection, `failed`, or why Node's `fetch` made the call. */
  way: string;
  start: number;
  end: number;
}

/** What JS did for one request. Times are microseconds, on the clock of traces. */
export class Activity {
  isOpen = true;
  /** The route's pattern, if a router has reported it. */
  pattern: string | undefined = undefined;
  runningUs = 0;
  /** The longest stretches for which JS ran for this request. */
  readonly runs: { start: number; end: number }[] = [];
  readonly calls: CallRecord[] = [];

  constructor(readonly seenAt: number) {}

  addRun(start: number, end: number): void {
    const { runs } = this;
    this.runningUs += end - start;
    const last = runs.at(-1);
    if (last !== undefined && start - last.end < MIN_PAUSE_US) {
      last.end = end;
      return;
    }
    if (runs.length === MAX_RUNS) {
      const lengths = runs.map((run) => run.end - run.start);
      runs.splice(lengths.indexOf(Math.min(...lengths)), 1);
    }
    runs.push({ start, end });
  }
}

/** What is left of an `Activity` that has been posted to another thread. */
export type ActivityRecord = Omit<Activity, "addRun">;

const watchers = new Set<Watcher>();

/** Returns the watched request that the thread is running for, on any server. */
export function currentActivity(): Activity | undefined {
  if (watchers.size === 0) return undefined;
  return [...watchers].find(({ current }) => current !== undefined)?.current;
}

/**
 * Attributes one thread's running time to the watched requests of one core. `stop` turns its async
 * hooks off, and the next watched request turns them on again.
 */
export class Watcher {
  readonly #now: () => number;
  readonly #hook: AsyncHook;
  readonly #open = new Set<Activity>();
  #ended: Activity[] = [];
  #isOn = false;
  #current: Activity | undefined = undefined;
  #since = 0;
  readonly #outer: (Activity | undefined)[] = [];

  constructor(now: () => number) {
    this.#now = now;
    this.#hook = createHook({
      init: (_id, _type, _trigger, resource: Resource) => {
        // Node reuses some resources, which must not keep their last owner.
        if (this.#current !== undefined || resource[OWNER]) resource[OWNER] = this.#current;
      },
      before: () => this.enter((executionAsyncResource() as Resource)[OWNER]),
      after: () => this.leave(),
    });
  }

  /** The request that the thread is running for. */
  get current(): Activity | undefined {
    return this.#current;
  }

  /**
   * Call this for each request, with the time at which JS saw it if it is watched. Then pass the
   * result to `enter`.
   */
  begin(seenAt: number | undefined): Activity | undefined {
    if (seenAt === undefined) {
      if (this.#isOn && this.#open.size === 0) this.stop();
      return undefined;
    }
    if (!this.#isOn) this.#hook.enable();
    this.#isOn = true;
    watchers.add(this);
    const activity = new Activity(seenAt);
    this.#open.add(activity);
    return activity;
  }

  /** Counts the thread's time for `activity` until `leave`. Undefined counts it for no request. */
  enter(activity: Activity | undefined): void {
    if (!this.#isOn) return;
    this.#outer.push(this.#current);
    this.#switchTo(activity);
  }

  leave(): void {
    if (this.#isOn) this.#switchTo(this.#outer.pop());
  }

  /** Closes an activity whose response has ended. Work that it left behind is no longer counted. */
  end(activity: Activity | undefined): void {
    if (!activity?.isOpen) return;
    if (activity === this.#current) this.#switchTo(undefined);
    activity.isOpen = false;
    this.#open.delete(activity);
    this.#ended.push(activity);
  }

  endOverdue(): void {
    const oldest = this.#now() - MAX_WATCH_US;
    for (const activity of this.#open) {
      if (activity.seenAt > oldest) return;
      this.end(activity);
    }
  }

  /**
   * Returns the activities that are open, or have ended since the last call. The open ones will be
   * in the next result too.
   */
  take(): Activity[] {
    const all = [...this.#ended, ...this.#open];
    this.#ended = [];
    return all;
  }

  stop(): void {
    this.#hook.disable();
    this.#isOn = false;
    watchers.delete(this);
    this.#outer.length = 0;
  }

  #switchTo(activity: Activity | undefined): void {
    const next = activity?.isOpen ? activity : undefined;
    if (next === this.#current) return;
    const now = this.#now();
    this.#current?.addRun(this.#since, now);
    this.#current = next;
    this.#since = now;
  }
}
