// Serves metrics from a core with a thread of its own, so that they answer while JS is blocked.

import { Core } from "./core/core.js";
import { FETCH_POLICY, FETCH_TIMEOUTS, FetchFace } from "./fetch/face.js";
import { listen } from "./listen.js";
import { settle } from "./settings/index.js";
import type { MetricsSettings } from "./settings/production.js";
import { Response } from "./web/response.js";

const ELSEWHERE = "The metrics are at /metrics";
const PATIENCE_SECONDS = 75;

export interface MetricsServer {
  url: URL;
  close(): void;
}

/** `of` is a server's core, or the folder in which each worker has the socket of its own metrics. */
export function serveMetrics(
  place: MetricsSettings | { unix: string },
  of: Core | string,
): MetricsServer {
  const fetch = () => new Response(ELSEWHERE, { status: 404 }) as never;
  const settings = settle({ fetch, handoff: "batched", http2: false, maxConnections: 256 }, place);
  const options = { ...settings, policy: FETCH_POLICY, loggedPaths: [], timedPaths: [] };
  const core = new Core(options, new FetchFace({ fetch }));
  try {
    const limit = PATIENCE_SECONDS;
    core.native.setTimeouts({
      ...FETCH_TIMEOUTS,
      head: limit,
      keepAlive: limit,
      stall: limit,
      stop: 0,
    });
    const { url, cleanUp } = listen(core, settings, "http");
    const source =
      typeof of === "string" ? core.native.metricsSource(of) : of.native.metricsSource();
    const response = {
      status: 404,
      head: new Uint8Array(),
      body: Buffer.from(ELSEWHERE),
      isFile: false,
    };
    core.native.startForMetrics(source, [{ pattern: "/*", methods: [], number: 0, response }]);
    core.release();
    const close = (): void => {
      core.close();
      cleanUp();
    };
    return { url: new URL("/metrics", url), close };
  } catch (error) {
    core.close();
    throw Object.assign(error as Error, { message: `metrics: ${(error as Error).message}` });
  }
}
