// `--node`: runs a node:http app as `node app.js` would, with its servers on the core.

import cluster from "node:cluster";
import { runMain } from "node:module";
import { resolve } from "node:path";
import { loadAddon } from "../../addon.js";
import { installFetch } from "../../client/fetch.js";
import { startMetrics } from "../../metrics.js";
import { DEFAULT_MODE, MODES } from "../../modes.js";
import { processSettings } from "../../node/binding.js";
import { oneOf } from "../../settings/checks.js";
import { type MetricsSettings, settleMetrics } from "../../settings/production.js";
import { takeOverNodeServers } from "../../take-over.js";
import { announceMetrics } from "../announce.js";
import type { Arguments } from "../arguments.js";
import { tuneCollector } from "../garbage.js";
import { isWorker } from "../worker-process.js";
import { METRICS_FILE_VARIABLE, NodePrimary } from "./primary.js";
import { RequestMetrics } from "./request-metrics.js";
import { exitInOrderOnSignals, traceEveryServer } from "./tracing.js";
import { joinPrimary } from "./worker.js";

export async function runNodeApp(args: Arguments, path: string): Promise<void> {
  const { workers, traceFile, flags, variables } = args;
  const handoff = flags.handoff ?? variables.handoff ?? DEFAULT_MODE;
  process.env.HANDOFF = oneOf("handoff", handoff, Object.keys(MODES));
  if (isWorker) joinPrimary();
  else if (workers !== undefined) return new NodePrimary(workers, args).start();

  processSettings.handoff = flags.handoff;
  processSettings.log = flags.log || undefined;
  processSettings.onCore = (core) => {
    core.pipe.collectsEarly = true;
  };
  processSettings.logFields = flags.logFields;
  if (traceFile !== undefined) traceEveryServer(traceFile);
  if (traceFile !== undefined || flags.log) exitInOrderOnSignals();
  const metrics = settleMetrics(flags.metrics);
  if (metrics !== undefined)
    serveMetricsOf(
      metrics,
      isWorker ? process.env[METRICS_FILE_VARIABLE] : undefined,
      flags.log === "json",
    );
  loadAddon().keepFreedMemory();
  tuneCollector();
  if (args.fastFetch) installFetch();
  takeOverNodeServers();
  process.argv.splice(1, Number.POSITIVE_INFINITY, resolve(path));
  // An app's own node:cluster workers run the app through this command too.
  if (cluster.isPrimary) cluster.setupPrimary({ exec: ENTRY, args: FLAGS });
  runMain();
}

const [, ENTRY, ...FLAGS] = process.argv;

function serveMetricsOf(
  place: MetricsSettings,
  file: string | undefined,
  isLogJson: boolean,
): void {
  const metrics = new RequestMetrics();
  processSettings.onConnection = metrics.addConnection as never;
  const isOneOfSeveral = cluster.isWorker || process.env.NODE_APP_INSTANCE !== undefined;
  const { url } = startMetrics(metrics.source, { place, isOneOfSeveral, file });
  if (url !== undefined) announceMetrics(url, isLogJson);
}
