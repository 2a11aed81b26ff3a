// Names what limits a transfer. The Transfer page and `bench:browser` each bring the evidence that
// they can get, and the first rule that the evidence meets decides.

import { formatInterval, formatPercent } from "./format.js";
import type { Estimate } from "./statistics.js";

/** One rate must be under this share of another before it is called the slower. */
export const CLEARLY_SLOWER = 0.75;
/** A thread that is this busy has no time to spare. */
const FULL = 0.8;
const MAJORITY = 0.5;
/** TLS and the network stack cut a browser's rate to about this share at worst, over HTTP/3. */
const MIN_OF_BROWSER_ALONE = 1 / 20;
/**
 * Above this share of the browser's rate with no network, two strategies may tie because both wait
 * for its network stack.
 */
const NEAR_BROWSER_ALONE = 1 / 4;
const ALIKE = 0.85;

const LIMITS = {
  browser: "the browser",
  wire: "the wire",
  core: "the server's core",
  "JS route": "the server's JS route",
};

/** The parts of a browser, in the order in which a download passes them. */
export const BROWSER_PARTS = {
  network: "its network stack",
  crossing: "the crossing to the page",
  page: "the page's thread",
  storage: "blob storage",
};

/** The party that holds a transfer back. */
export type Limit = keyof typeof LIMITS;
/** A group of a browser's threads that can be the limit. */
export type BrowserPart = keyof typeof BROWSER_PARTS;
export const PART_NAMES = Object.keys(BROWSER_PARTS) as BrowserPart[];
/** What is missing before a limit can be named. */
export type Need = "both routes" | "more runs" | "another strategy" | "other evidence";

/**
 * The measurements from which a limit is judged, any of which may be missing. Shares are of the
 * transfer's time on the JS route. A thread is busy while it runs or waits for a processor.
 */
export interface Evidence {
  /** The JS route's rate ÷ the native route's. It is absent until both have run often enough. */
  route?: Estimate;
  /** The rate ÷ that of the fastest other client or strategy, over the same path and route. */
  rival?: { name: string; ratio: Estimate };
  /** The share of an upload's time in which the server had none of it, less one round trip. */
  unseen?: number;
  /**
   * The shares in which the server's busiest thread ran, and in which it waited for a processor.
   */
  serverRunning?: number;
  serverQueued?: number;
  /**
   * The share spent waiting for a processor, summed over the server's threads, which wait in turn.
   */
  serverStarved?: number;
  /** The browser's use of the CPU, where the lab can read its threads. */
  browser?: {
    /**
     * The greater of its busiest thread's busy share, and its share of the cores that the server
     * left.
     */
    load: number;
    /** All of the browser's CPU time ÷ the transfer's time. */
    cores: number;
    /** The part whose threads were the busiest in all, if they were busy for most of the time. */
    part?: BrowserPart;
  };
  /** The share in which the thread that made the transfer could not run a timer. */
  threadBlocked?: number;
  /** The rate ÷ the browser's rate for the same bytes with no network. */
  ofBrowserAlone?: number;
  /**
   * The shares in which the server's kernel had bytes to send but was held back: by congestion, and
   * by the receiver.
   */
  heldByPath?: number;
  heldByReceiver?: number;
  /**
   * The cores that everything but the server used. It is set only for a browser on the server's
   * machine whose threads cannot be read.
   */
  otherCores?: number;
}

/** The limit that was found, or else what is needed to find it, with a sentence that says why. */
export type Verdict = { reason: string; part?: BrowserPart } & (
  | { limit: Limit; need?: undefined }
  | { limit?: undefined; need: Need }
);

export function describeLimit(limit: Limit, part: BrowserPart | undefined): string {
  return part ? `${LIMITS[limit]}, in ${BROWSER_PARTS[part]}` : LIMITS[limit];
}

/** A single sample has no interval, and so never counts as slower. */
const isSlower = ({ estimate, interval }: Estimate): boolean =>
  estimate < CLEARLY_SLOWER && interval !== undefined && interval.high < 1;

export function judge(evidence: Evidence): Verdict {
  const verdict = judgeEnds(evidence) ?? judgeBrowserOrWire(evidence);
  return verdict.limit === "browser" ? { ...verdict, part: partOf(evidence) } : verdict;
}

function partOf({ browser, threadBlocked = 0 }: Evidence): BrowserPart | undefined {
  return browser?.part ?? (threadBlocked > MAJORITY ? "page" : undefined);
}

/**
 * Looks for a limit at either end. Returns undefined if both ends may have time to spare, and no
 * rival is faster.
 */
function judgeEnds(evidence: Evidence): Verdict | undefined {
  const { route, rival, unseen = 0, serverRunning = 0, serverQueued = 0 } = evidence;
  const { serverStarved = serverQueued, browser } = evidence;
  // A fully loaded browser also takes the server's processor, and slows the JS route more than the
  // native one.
  const isBrowserFull = browser !== undefined && browser.load >= FULL;
  // A starved server slows both routes, and the JS route more, so this is checked before the routes
  // are compared.
  if (!isBrowserFull && serverStarved > Math.max(MAJORITY, 2 * serverRunning)) {
    const reason = `It waited for a processor ${formatPercent(serverStarved)} of the time: something else has its core.`;
    return { limit: "core", reason };
  }
  if (unseen > MAJORITY) {
    const reason = `For ${formatPercent(unseen)} of the upload's time, the server had been sent nothing.`;
    return { limit: "browser", reason };
  }
  const slower = rival && rival.ratio.estimate < CLEARLY_SLOWER ? rival : undefined;
  const gap =
    slower &&
    `It reaches ${formatInterval(slower.ratio)} of the rate of ${slower.name}, with the same server and wire.`;
  if (gap && isSlower(slower.ratio)) return { limit: "browser", reason: gap };
  if (isBrowserFull)
    return {
      limit: "browser",
      reason: `It has no time to spare: its load is ${formatPercent(browser.load)}.`,
    };
  if (gap) return { need: "more runs", reason: gap };
  if (route?.interval === undefined)
    return { need: "both routes", reason: "The two routes have not both run enough to compare." };
  const share = `The JS route has ${formatInterval(route)} of the native route's rate`;
  if (isSlower(route))
    return { limit: "JS route", reason: `${share}. The gap is its handler and the handoff.` };
  if (route.estimate < CLEARLY_SLOWER || route.interval.low < MAJORITY)
    return { need: "more runs", reason: `${share}, which may or may not be a gap.` };
  if (serverRunning + serverQueued < FULL) return undefined;
  const busy = formatPercent(serverRunning + serverQueued);
  return { limit: "core", reason: `Its thread was busy ${busy} of the time, and JS adds little.` };
}

function judgeBrowserOrWire(evidence: Evidence): Verdict {
  const {
    rival,
    browser: threads,
    threadBlocked = 0,
    ofBrowserAlone = NEAR_BROWSER_ALONE,
    otherCores,
  } = evidence;
  const { heldByPath = 0, heldByReceiver = 0 } = evidence;
  const [wire, browser] = (["wire", "browser"] as const).map((limit) => (why: string) => ({
    limit,
    reason: `The server has time to spare, and ${why}.`,
  }));
  const ofTheTime = (share: number): string => `${formatPercent(share)} of the time`;
  if (threads && threads.load < MAJORITY && threads.cores < 1)
    return wire(`so has the browser, whose load is ${formatPercent(threads.load)}`);
  if (threadBlocked > MAJORITY)
    return browser(`the page's thread was blocked ${ofTheTime(threadBlocked)}`);
  if (heldByPath > MAJORITY)
    return wire(`its kernel was held back by the path ${ofTheTime(heldByPath)}`);
  if (!threads && ofBrowserAlone < MIN_OF_BROWSER_ALONE) {
    const times = Math.round(1 / ofBrowserAlone);
    return wire(`with no network the browser moves the same bytes ${times} times as fast`);
  }
  // A proxy that terminates the connection looks like a slow receiver, so this rule comes late.
  if (heldByReceiver > MAJORITY)
    return browser(`its kernel waited for the receiver ${ofTheTime(heldByReceiver)}`);
  const reason = "It is the browser or the wire, and not the server.";
  if (rival === undefined) return { need: "another strategy", reason };
  const isAlike = rival.ratio.estimate > ALIKE && rival.ratio.estimate < 1 / ALIKE;
  const sharesBusyMachine = (otherCores ?? 0) >= MAJORITY;
  if (!isAlike && sharesBusyMachine)
    return browser("the rate depends on how the page moves the bytes");
  const mayBeBusy =
    sharesBusyMachine || (threads ? threads.cores >= 1 : ofBrowserAlone > NEAR_BROWSER_ALONE);
  if (isAlike && !mayBeBusy) return wire(`the rate is the same with ${rival.name}`);
  return { need: "other evidence", reason };
}
