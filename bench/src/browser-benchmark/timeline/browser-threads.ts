// Uses a browser's own profiler to find when each of its threads was at work.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "handoff-figures/collections";
import type { Span } from "handoff-figures/timeline";
import type { Browser } from "puppeteer-core";
import { type BrowserName, type Http3Origins, launchBrowser } from "../../shared/browsers.js";

/** What a browser's profiler recorded. Times are in milliseconds, on the profiler's clock. */
export interface Profile {
  spans: Span[];
  /** The page's `performance.mark`s. */
  marks: { name: string; time: number }[];
}

/** A running browser with its profiler. Call `start` before the work to be profiled. */
export interface Profiled {
  browser: Browser;
  start(): Promise<void>;
  /** Closes the browser, and returns what the profiler recorded. */
  finish(): Promise<Profile>;
}

export const AT_WORK = "at work";

/** Launches a browser to be profiled. Firefox's profiler writes its file into `folder`. */
export function launchProfiled(
  name: BrowserName,
  folder: string,
  http3?: Http3Origins,
): Promise<Profiled> {
  return name === "chromium" ? launchChromium(http3) : launchFirefox(join(folder, "gecko.json"));
}

interface ChromiumEvent {
  ph: string;
  cat: string;
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { name?: string };
}

async function launchChromium(http3?: Http3Origins): Promise<Profiled> {
  const browser = await launchBrowser("chromium", { http3 });
  // Tracing uses the browser's session, since a page's would leave out the network service.
  const session = await browser.target().createCDPSession();
  const batches: unknown[][] = [];
  session.on("Tracing.dataCollected", ({ value }) => batches.push(value));
  return {
    browser,
    async start() {
      const includedCategories = ["toplevel", "blink.user_timing"];
      await session.send("Tracing.start", {
        traceConfig: { includedCategories, excludedCategories: ["*"] },
      });
    },
    async finish() {
      const completed = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
      await session.send("Tracing.end");
      await completed;
      await browser.close();
      return fromChromium(batches.flat() as ChromiumEvent[]);
    },
  };
}

function fromChromium(events: ChromiumEvent[]): Profile {
  const namings = events.filter(({ ph }) => ph === "M");
  const nameOf = (kind: string, pid: number, tid?: number): string =>
    namings.find((it) => it.name === kind && it.pid === pid && (tid ?? it.tid) === it.tid)?.args
      ?.name ?? "unnamed";
  const tasks = events.filter(({ ph, cat }) => ph === "X" && cat.includes("toplevel"));
  const spans = groupBy(tasks, ({ pid, tid }) => [pid, tid]).flatMap((ofThread) => {
    const [{ pid, tid }] = ofThread;
    const process = `Chromium: ${nameOf("process_name", pid).replace(/^Service: network.*/, "network service")} (${pid})`;
    const track = nameOf("thread_name", pid, tid);
    let busyUntil = 0;
    return ofThread
      .sort((a, b) => a.ts - b.ts || Number(b.dur) - Number(a.dur))
      .flatMap(({ ts, dur = 0 }) => {
        // A task that is nested in the previous one adds no busy time.
        if (ts < busyUntil) return [];
        busyUntil = ts + dur;
        return { process, track, name: AT_WORK, start: ts / 1000, end: busyUntil / 1000 };
      });
  });
  const marks = events.filter(({ cat }) => cat.includes("blink.user_timing"));
  return { spans, marks: marks.map(({ name, ts }) => ({ name, time: ts / 1000 })) };
}

type GeckoMarker = [
  name: number,
  start: number,
  end: number,
  phase: number,
  category: number,
  data?: { type?: string; name?: string },
];

interface GeckoProfile {
  meta: { startTime: number };
  threads: { name: string; processName: string; pid: number; markers: { data: GeckoMarker[] } }[];
  processes: GeckoProfile[];
}

/** The phases of the markers that begin and end an interval. */
const [BEGINS, ENDS] = [2, 3];

/**
 * Only a privileged script could start Firefox's profiler later, so the profiler runs from the
 * launch, and writes `file` when the browser exits.
 */
async function launchFirefox(file: string): Promise<Profiled> {
  const env = {
    MOZ_PROFILER_STARTUP: "1",
    MOZ_PROFILER_STARTUP_FEATURES: "nostacksampling",
    MOZ_PROFILER_STARTUP_FILTERS:
      "GeckoMain,Socket Thread,DOM Worker,IPDL Background,StreamTrans,IPC I/O",
    MOZ_PROFILER_SHUTDOWN: file,
  };
  const browser = await launchBrowser("firefox", { env });
  return {
    browser,
    start: async () => {},
    async finish() {
      await browser.close();
      return fromGecko(JSON.parse(readFileSync(file, "utf8")));
    },
  };
}

function fromGecko(parent: GeckoProfile): Profile {
  const profile: Profile = { spans: [], marks: [] };
  for (const { meta, threads } of [parent, ...parent.processes]) {
    for (const { name, processName, pid, markers } of threads) {
      const place = {
        process: `Firefox: ${processName} (${pid})`,
        track: name.replace(/ #\d+$/, ""),
      };
      let wokeAt: number | undefined;
      for (const [, start, end, phase, , data] of markers.data) {
        if (data?.type === "UserTiming")
          profile.marks.push({ name: `${data.name}`, time: meta.startTime + start });
        if (data?.type !== "Awake") continue;
        if (phase === ENDS && wokeAt !== undefined)
          profile.spans.push({ ...place, name: AT_WORK, start: wokeAt, end: meta.startTime + end });
        wokeAt = phase === BEGINS ? meta.startTime + start : undefined;
      }
    }
  }
  return profile;
}
