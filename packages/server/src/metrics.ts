// Serves metrics from a core with its own thread, so that scrapes are answered while JS is blocked.

import { loadAddon } from "./addon.js";
import { Core } from "./core/core.js";
import { SEAT_VARIABLE } from "./crew.js";
import { FETCH_TIMEOUTS, FetchFace } from "./fetch/face.js";
import { type Listening, listen, type Place } from "./listen.js";
import { type Readings, startReadings } from "./readings.js";
import { settle } from "./settings/index.js";
import type { MetricsSettings } from "./settings/production.js";
import { Response } from "./web/response.js";

const ELSEWHERE = "The metrics are at /metrics";
const TIMEOUT_SECONDS = 75;
const MAX_PORT = 65_535;
/** Processes that share an app's port serve their metrics on up to this many ports in a row. */
const MAX_INSTANCES = 256;

/** A process's running metrics. They keep no process alive, and `close` ends them. */
export interface MetricsServer {
  /** The URL to scrape. A worker has none, since its primary serves its metrics. */
  url: URL | undefined;
  close(): void;
}

/** Where a process's metrics go: to a port of its own, or to `file` for its primary to read. */
export interface Outlet {
  place: MetricsSettings;
  /** Whether other processes may have been given the same `place`. */
  isOneOfSeveral: boolean;
  file: string | undefined;
  /** Whether other threads run the app, and send the readings of their own heaps. */
  hasThreads?: boolean;
}

/** Adds the process's readings to the metrics of `source`, and publishes them at the outlet. */
export function startMetrics(
  source: object,
  { place, isOneOfSeveral, file, hasThreads }: Outlet,
): MetricsServer {
  const server = file === undefined ? serveMetrics(source, place, isOneOfSeveral) : undefined;
  if (file !== undefined) loadAddon().keepMetricsIn(source, file);
  const stopReadings = startReadings({
    parts: hasThreads ? ["process"] : ["process", "thread"],
    labels: { worker: file && process.env[SEAT_VARIABLE] },
    take: (readings) => setReadings(source, readings),
  });
  const close = (): void => {
    stopReadings();
    server?.close();
  };
  return { url: server?.url, close };
}

export function setReadings(source: object, readings: Readings): void {
  loadAddon().setReadings(source, [...readings.keys()], [...readings.values()]);
}

/**
 * Serves the metrics of `source` over HTTP. `isOneOfSeveral` says that other processes may have
 * been given the same `place`.
 */
export function serveMetrics(
  source: object,
  place: MetricsSettings,
  isOneOfSeveral: boolean,
): MetricsServer & { url: URL } {
  const fetch = () => new Response(ELSEWHERE, { status: 404 }) as never;
  const settings = settle({ fetch, handoff: "batched", http2: false, maxConnections: 256 }, place);
  const options = { ...settings, loggedPaths: [], timedPaths: [] };
  const core = new Core(options, new FetchFace({ fetch }));
  try {
    const limit = TIMEOUT_SECONDS;
    core.native.setTimeouts({
      ...FETCH_TIMEOUTS,
      head: limit,
      keepAlive: limit,
      stall: limit,
      stop: 0,
      endless: 0,
    });
    const { url } =
      isOneOfSeveral && place.port !== 0
        ? listenOnOwnPort(core, settings)
        : listen(core, settings, "http");
    const response = {
      status: 404,
      head: new Uint8Array(),
      body: Buffer.from(ELSEWHERE),
      isFile: false,
    };
    core.native.startForMetrics(source, [{ pattern: "/*", methods: [], number: 0, response }]);
    core.release();
    return { url: new URL("/metrics", url), close: () => core.close() };
  } catch (error) {
    core.close();
    throw Object.assign(error as Error, { message: `metrics: ${(error as Error).message}` });
  }
}

/**
 * Listens on a port that no other instance has. On a shared port, each scrape would get the
 * counters of whichever process the kernel chose. So an instance that pm2 has numbered adds its
 * number to the port, and any other instance takes the next free port.
 */
function listenOnOwnPort(core: Core, place: Place): Listening {
  const instance = process.env.NODE_APP_INSTANCE ?? "";
  const lastPort = Math.min(place.port + MAX_INSTANCES - 1, MAX_PORT);
  if (/^\d+$/.test(instance) && place.port + Number(instance) <= lastPort) {
    // A reload starts an instance's successor while the instance still listens.
    return listen(core, { ...place, port: place.port + Number(instance), reusePort: true }, "http");
  }
  for (let port = place.port; ; port++) {
    try {
      return listen(core, { ...place, port }, "http");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || port === lastPort) throw error;
    }
  }
}
