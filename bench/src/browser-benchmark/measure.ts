// Runs the transfers of `bench:browser` in rounds, each in a shuffled order. One browser is open at
// a time, and none while the native client runs.

import { setTimeout as sleep } from "node:timers/promises";
import { machineCpuMs } from "handoff-lab/gauges";
import { ndt7Schema } from "handoff-pages/ndt7/result";
import { transferSchema } from "handoff-pages/transfer/result";
import { DIRECTIONS, isControl, STRATEGIES } from "handoff-pages/transfer/strategies";
import type { Recording } from "../shared/benchmark.js";
import { labelOf } from "../shared/browsers.js";
import { failureOf } from "../shared/command-line.js";
import { cpuMeter, type Lab, type Served, startLab, startServer } from "../shared/lab.js";
import { transferNatively } from "../shared/native-transfer.js";
import { Progress } from "../shared/progress.js";
import { seededShuffle } from "../shared/shuffle.js";
import { awaitHttp3, submit, Tab } from "../shared/tab.js";
import { COLUMNS, type ColumnName } from "./columns.js";
import type { Options } from "./options.js";
import { type BrowserRun, type Data, type NativeRun, type Ndt7Run, PEER } from "./saved-run.js";

/**
 * The native client repeats a transfer to fill about this long, since one may be too short to time.
 */
const MIN_NATIVE_MS = 200;
const WARM_UP_BYTES = 4 * 2 ** 20;
const NDT7_TIMEOUT_SECONDS = 40;
/** The wait for a newly launched browser to finish starting up. */
const SETTLING_MS = 1000;
const IDLE_MS = 300;

/** One listener of one server. */
interface Place {
  mode: string;
  column: ColumnName;
  server: Served;
  origin: string;
  /**
   * The origin for strategies that use no network. It has no TLS, because a browser caches nothing
   * from a server whose certificate it does not trust.
   */
  plainOrigin?: string;
}

type Job = Pick<NativeRun, "direction" | "route">;
type BrowserJob = Job & Pick<BrowserRun, "strategy">;

const WARM_UP: BrowserJob = { direction: "download", route: "js", strategy: "fetch-stream" };

const isHttp3 = (column: ColumnName): boolean => COLUMNS[column].httpVersion === 3;

export async function measureAll(options: Options, recording: Recording<Data>): Promise<void> {
  const { head, data, save } = recording;
  const { places, labs, peers } = await startServers(options);
  const http3 = {
    origins: places.filter(({ column }) => isHttp3(column)).map(({ origin }) => origin),
    certificateFile: labs[0].ca,
  };
  const shuffle = seededShuffle(options.seed);
  const repeats = new Map<string, number>();
  const visits = options.rounds * (peers.length + places.length * (1 + options.browsers.length));
  const progress = new Progress(visits + options.browsers.length * options.ndt7Runs);

  for (let round = 0; round < options.rounds; round++) {
    data.busyCores?.push(await coresInUse());
    for (const place of shuffle([...places, ...peers])) {
      progress.step(`Round ${round + 1}, the native client`, `${place.mode}, ${place.column}`);
      const jobs = shuffle(jobsOf(place.mode === PEER ? ["js"] : ["js", "native"]));
      for (const job of jobs) {
        const key = [place.mode, place.column, job.direction, job.route].join();
        // The first transfer finds how many repeats are needed, and also warms the server up.
        if (!repeats.has(key))
          repeats.set(key, repeatsFor(await runNatively(place, job, options.bytes, 1)));
        data.native.push({
          round,
          ...(await runNatively(place, job, options.bytes, Number(repeats.get(key)))),
        });
      }
    }
    for (const browser of shuffle(options.browsers)) {
      const tab = new Tab(browser, http3);
      for (const place of shuffle(places)) {
        progress.step(`Round ${round + 1}, ${labelOf(browser)}`, `${place.mode}, ${place.column}`);
        const jobs = shuffle(browserJobs(place, round, options));
        if (jobs.length === 0) continue;
        const isNew = !tab.isOpen;
        await runInBrowser(tab, place, WARM_UP, { ...options, bytes: WARM_UP_BYTES });
        if (isNew) await sleep(SETTLING_MS);
        for (const job of jobs) {
          data.browser.push({ round, browser, ...(await runInBrowser(tab, place, job, options)) });
          save();
        }
      }
      head.versions[browser] = tab.version;
      await tab.close();
    }
  }
  for (const browser of options.browsers) {
    const tab = new Tab(browser);
    for (let run = 0; run < options.ndt7Runs; run++) {
      progress.step(`ndt7, ${labelOf(browser)}`, `run ${run + 1}`);
      for (const direction of DIRECTIONS) {
        data.ndt7.push({
          browser,
          mode: options.modes[0],
          ...(await runNdt7(tab, labs[0], direction)),
        });
      }
      save();
    }
    await tab.close();
  }
  progress.clear();
  await Promise.all(
    [...labs, ...[...places, ...peers].map(({ server }) => server)].map(({ child }) =>
      child.stop(),
    ),
  );
}

function jobsOf(routes: Job["route"][]): Job[] {
  return DIRECTIONS.flatMap((direction) => routes.map((route) => ({ direction, route })));
}

/**
 * Returns a round's jobs. Those that run only once are spread over the rounds, alike in every mode.
 */
function browserJobs(place: Place, round: number, options: Options): BrowserJob[] {
  const isFirstMode = place.mode === options.modes[0];
  // No JS runs for the native route, so the first mode stands for all.
  return jobsOf(isFirstMode ? ["js", "native"] : ["js"]).flatMap((job) => {
    const repeats = options.full || (isFirstMode && job.route === "js");
    const isWanted = (name: BrowserJob["strategy"]): boolean => {
      if (!isControl(name)) return true;
      // A control that uses no network does not depend on the protocol, so it runs in one column.
      const hasPlace = STRATEGIES[name].bypasses === "page" || place.column === options.columns[0];
      return isFirstMode && job.route === "js" && hasPlace;
    };
    return options.strategies
      .filter((name) => STRATEGIES[name][job.direction] && isWanted(name))
      .filter((_, index) => repeats || index % options.rounds === round)
      .map((strategy) => ({ ...job, strategy }));
  });
}

/** Starts all the servers beforehand, so that they can take turns. An idle server uses no CPU. */
async function startServers({
  modes,
  columns,
}: Options): Promise<{ places: Place[]; labs: Lab[]; peers: Place[] }> {
  const labs = await Promise.all(modes.map((mode) => startLab(["--handoff", mode])));
  const places: Place[] = [];
  for (const [index, mode] of modes.entries()) {
    for (const column of columns) {
      // A browser abandons HTTP/2 once it hears of HTTP/3, so HTTP/3 gets a server of its own.
      const server = isHttp3(column) ? await startLab(["--handoff", mode, "--http3"]) : labs[index];
      const origin = server.origins[COLUMNS[column].listener];
      places.push({ mode, column, server, origin, plainOrigin: server.origins.plain });
    }
  }
  if (!columns.includes("http1")) return { places, labs, peers: [] };
  const server = await startServer("bench/dist/servers/node-transfer.js");
  return {
    places,
    labs,
    peers: [{ mode: PEER, column: "http1", server, origin: server.origins[0] }],
  };
}

function repeatsFor({ figures }: Pick<NativeRun, "figures">): number {
  return figures ? Math.ceil(MIN_NATIVE_MS / Math.max(figures.ms, 1)) : 1;
}

async function runNatively(
  place: Place,
  job: Job,
  size: number,
  repeats: number,
): Promise<Omit<NativeRun, "round">> {
  const { mode, column, server, origin } = place;
  const { httpVersion, streams } = COLUMNS[column];
  const serverCpu = cpuMeter(server.child);
  try {
    const { bytes, ms, cpuNs } = await transferNatively({
      url: `${origin}${job.route === "native" ? "/native" : ""}/api/${Math.floor(size / streams)}`,
      ca: server.ca,
      upload: job.direction === "upload",
      httpVersion,
      streams,
      requests: streams * repeats,
    });
    return {
      mode,
      column,
      ...job,
      serverCpuMs: serverCpu()?.totalMs,
      figures: { bytes, ms, cpuMs: cpuNs / 1e6 },
    };
  } catch (error) {
    return { mode, column, ...job, failure: failureOf(error) };
  }
}

async function runInBrowser(
  tab: Tab,
  { mode, column, origin, plainOrigin }: Place,
  job: BrowserJob,
  { bytes, thread }: Options,
): Promise<Omit<BrowserRun, "round" | "browser">> {
  const { streams, protocol } = COLUMNS[column];
  const hasNetwork = STRATEGIES[job.strategy].bypasses !== "server";
  // This timeout allows for a rate as low as 40 Mbit/s.
  const timeoutSeconds = 20 + bytes / 5e6;
  try {
    const run = await tab.use(
      `${hasNetwork ? origin : plainOrigin}/transfer`,
      timeoutSeconds,
      async (page) => {
        if (hasNetwork && isHttp3(column)) await awaitHttp3(page);
        const machineBefore = machineCpuMs();
        const { status, results } = await submit(page, {
          ...job,
          bytes,
          streams,
          thread,
          repeats: 1,
        });
        if (results.length !== 1) throw new Error(status);
        const result = transferSchema.parse(results[0]);
        if (result.frozenMs !== undefined) throw new Error(status);
        return {
          result,
          serverCpuMs: result.serverCpuMs,
          machineCpuMs: machineCpuMs() - machineBefore,
        };
      },
    );
    const used = run.result.protocol;
    if (hasNetwork && run.result.outcome === "ok" && used !== protocol)
      throw new Error(`The browser used ${used}`);
    return { mode, column, ...job, ...run };
  } catch (error) {
    return { mode, column, ...job, failure: failureOf(error) };
  }
}

async function runNdt7(
  tab: Tab,
  lab: Lab,
  direction: Job["direction"],
): Promise<Omit<Ndt7Run, "browser" | "mode">> {
  try {
    const { status, results } = await tab.use(
      `${lab.origins.tls}/ndt7`,
      NDT7_TIMEOUT_SECONDS,
      (page) => submit(page, { directions: direction }),
    );
    return results.length === 1
      ? { direction, result: ndt7Schema.parse(results[0]) }
      : { direction, failure: status };
  } catch (error) {
    return { direction, failure: failureOf(error) };
  }
}

async function coresInUse(): Promise<number> {
  const [startedAt, before] = [performance.now(), machineCpuMs()];
  await sleep(IDLE_MS);
  return Number(((machineCpuMs() - before) / (performance.now() - startedAt)).toFixed(2));
}
