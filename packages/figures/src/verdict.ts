// Names what limits a transfer. The Transfer page and `bench:browser` each bring the evidence that
// they can get, and the first rule that it meets decides.

import { formatInterval, formatPercent } from "./format.js";
import type { Estimate } from "./statistics.js";

/** One rate must be under this share of another before it is called the slower. */
export const CLEARLY_SLOWER = 0.75;
/** A thread that is this busy has no time to spare. */
const FULL = 0.8;
const MAJORITY = 0.5;
/** TLS and the network stack slow a browser about this much at worst, which is over HTTP/3. */
const MIN_OF_BROWSER_ALONE = 1 / 20;
/** Processors' speeds vary by more than this from run to run. A link's does not. */
const STEADY = 0.04;
const ALIKE = 0.85;

export const LIMITS = {
  browser: "the browser",
  wire: "the wire",
  core: "the server's core",
  "JS route": "the server's JS route",
};

export type Limit = keyof typeof LIMITS;
export type Need = "both routes" | "more runs" | "another strategy";

/** Shares are of the transfer's time, on the JS route. */
export interface Evidence {
  /** The JS route's rate ÷ the native route's. Absent until both have run enough. */
  route?: Estimate;
  /** The rate ÷ that of the fastest other client or strategy, over the same path and route. */
  rival?: { name: string; ratio: Estimate; isNative: boolean };
  /** For an upload: the share in which the server had no part of it. */
  unseen?: number;
  /** The server's busiest thread: running, and ready but with no processor to run on. */
  serverRunning?: number;
  serverQueued?: number;
  /** The server's kernel had bytes to send, and was held back by congestion; or by the receiver. */
  heldByPath?: number;
  heldByReceiver?: number;
  /** The thread that made the transfer could not run a timer. */
  threadBlocked?: number;
  /** The rate ÷ the browser's own for the same bytes, with no network. */
  ofBrowserAlone?: number;
  /** Only where the browser is on the server's machine: the cores that all but the server used. */
  otherCores?: number;
  /** The quartiles of all runs' rates on both routes, apart, as a share of their median. */
  spread?: number;
}

export type Verdict = { reason: string } & (
  | { limit: Limit; need?: undefined }
  | { limit?: undefined; need: Need }
);

const isSlower = ({ estimate, interval }: Estimate): boolean =>
  estimate < CLEARLY_SLOWER && (interval?.high ?? 0) < 1;

export function judge(evidence: Evidence): Verdict {
  return judgeServer(evidence) ?? judgeRest(evidence);
}

/** Undefined if the server has time to spare. */
function judgeServer(evidence: Evidence): Verdict | undefined {
  const { route, rival, unseen = 0, serverRunning = 0, serverQueued = 0 } = evidence;
  const isFull = serverRunning + serverQueued >= FULL;
  // Both routes starve, and the JS route more, so this comes before they are compared.
  if (isFull && serverQueued > 2 * serverRunning) {
    const reason = `It waited for a processor ${formatPercent(serverQueued)} of the time: something else has its core.`;
    return { limit: "core", reason };
  }
  if (unseen > MAJORITY) {
    const reason = `For ${formatPercent(unseen)} of the upload's time, the server had been sent nothing.`;
    return { limit: "browser", reason };
  }
  if (rival && isSlower(rival.ratio)) {
    const reason = `It reaches ${formatInterval(rival.ratio)} of the rate of ${rival.name}, with the same server and wire.`;
    return { limit: "browser", reason };
  }
  if (route === undefined)
    return { need: "both routes", reason: "The two routes have not both run enough to compare." };
  const share = `The JS route has ${formatInterval(route)} of the native route's rate`;
  if (isSlower(route))
    return { limit: "JS route", reason: `${share}. The gap is its handler and the handoff.` };
  if (route.estimate < CLEARLY_SLOWER || (route.interval?.low ?? 1) < MAJORITY)
    return { need: "more runs", reason: `${share}, which may or may not be a gap.` };
  if (!isFull) return undefined;
  const busy = formatPercent(serverRunning + serverQueued);
  return { limit: "core", reason: `Its thread was busy ${busy} of the time, and JS adds little.` };
}

function judgeRest(evidence: Evidence): Verdict {
  const { rival, heldByPath = 0, heldByReceiver = 0, threadBlocked = 0, otherCores } = evidence;
  const { ofBrowserAlone, spread = 1 } = evidence;
  const [wire, browser] = (["wire", "browser"] as const).map((limit) => (why: string) => ({
    limit,
    reason: `The server has time to spare, and ${why}.`,
  }));
  if (rival?.isNative) {
    return rival.ratio.estimate < CLEARLY_SLOWER
      ? {
          need: "more runs",
          reason: `It has ${formatInterval(rival.ratio)} of a native client's rate.`,
        }
      : wire("a native client is no faster");
  }
  const isRemote = otherCores === undefined;
  if (isRemote && heldByPath > MAJORITY)
    return wire(`its kernel was held back by the path ${formatPercent(heldByPath)} of the time`);
  if (threadBlocked > MAJORITY)
    return browser(`the page's thread was blocked ${formatPercent(threadBlocked)} of the time`);
  if (ofBrowserAlone !== undefined && ofBrowserAlone < MIN_OF_BROWSER_ALONE) {
    const times = Math.round(1 / ofBrowserAlone);
    return wire(`with no network the browser moves the same bytes ${times} times as fast`);
  }
  if (spread < STEADY) {
    // A throttled browser is as steady as a link.
    return (ofBrowserAlone ?? 0) >= CLEARLY_SLOWER
      ? browser("with no network the browser moves the same bytes hardly faster")
      : wire("every run on either route has the same rate");
  }
  // A proxy that ends the connection looks like a slow receiver, so the kernel's word comes late.
  if (isRemote && heldByReceiver > MAJORITY)
    return browser(
      `its kernel waited for the receiver ${formatPercent(heldByReceiver)} of the time`,
    );
  if (!isRemote) {
    const why = `the rest of its machine, where the browser runs, used ${otherCores.toFixed(1)} cores`;
    return otherCores >= MAJORITY ? browser(why) : wire(why);
  }
  if (rival === undefined)
    return {
      need: "another strategy",
      reason: "It is the browser or the wire, and not the server.",
    };
  const { estimate } = rival.ratio;
  return estimate > ALIKE && estimate < 1 / ALIKE
    ? wire(`${rival.name} gets the same rate`)
    : browser("the rate depends on how the page moves the bytes");
}
