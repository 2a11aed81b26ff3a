// The command line: it reads the flags, and serves an app or the lab in the way that they ask.

import { readFileSync } from "node:fs";
import type { ServeOptions, Server } from "../api/server.js";
import { installBunGlobal } from "../bun-global.js";
import { installFetch } from "../client/fetch.js";
import { HandoffError, invalidOption } from "../errors.js";
import { PLATFORM, unsupportedHere } from "../platform.js";
import type { Internals } from "../server.js";
import { joinOptions, type SettledApp, settleApp } from "../settings/app.js";
import type { Settings } from "../settings/index.js";
import type { TlsFiles } from "../settings/tls-files.js";
import { installFastGlobals } from "../web/globals.js";
import { announce, listenerOf } from "./announce.js";
import { type Arguments, HELP, hasTlsFiles, parseArguments } from "./arguments.js";
import { PASSED_SIGNALS, type PassedSignal } from "./channel.js";
import {
  controlOf,
  DEFAULT_CLEANUP_SECONDS,
  handleSignals,
  handleStopSignals,
  ignoreSignal,
} from "./control.js";
import { relaunchIfNeeded } from "./development.js";
import { mentionUnloadedEnvFiles } from "./env-files.js";
import { exitOnFailure } from "./exit.js";
import { type AppModule, findApp, loadApp, noHandlerIn } from "./load-app.js";
import { startServer } from "./start.js";
import { writeTraceReport } from "./trace-report.js";
import { isWorker } from "./worker-process.js";

/** What the command line gives the lab. */
export interface Launch {
  /** The server options from the flags and the environment. */
  options: ServeOptions<unknown>;
  labFolder: string | undefined;
  /** Starts one of the lab's servers. `name` tells its trace file from those of the others. */
  start(settings: Settings, name?: string): Server<unknown>;
}

/**
 * The lab's entry point. It starts the lab's servers, and returns them with the banner to print.
 */
export type StartLab = (launch: Launch) => { servers: Server<unknown>[]; banner: string };

/** The files of the package that the command line needs, and the server does not. */
export interface Extras {
  /** The module that exports `startLab`, for when no app is named. */
  lab: URL;
  /** The module that runs `handoff bench` when it is imported. */
  bench: URL;
  /** The module that exports `traceReport`. */
  traceReport: URL;
  /** The package.json that has the version. */
  manifest: URL;
}

export async function main(extras: Extras): Promise<void> {
  try {
    await run(extras);
  } catch (error) {
    // An error in the app's own code is left to Node, which shows where it happened.
    if (!(error instanceof HandoffError)) throw error;
    // Process managers such as pm2 number the copies that they start.
    const isCopy = error.code === "EADDRINUSE" && process.env.NODE_APP_INSTANCE !== undefined;
    const hint = isCopy ? "; for several instances to share a port, give each --reuse-port" : "";
    exitOnFailure(new Error(error.message + hint));
  }
}

async function run({ lab, bench, traceReport, manifest }: Extras): Promise<void> {
  if (process.argv[2] === "bench") return import(bench.href);
  const args = await parseArguments(process.argv.slice(2));
  if (args.help) return console.log(HELP);
  if (args.wantsVersion) return console.log(JSON.parse(readFileSync(manifest, "utf8")).version);
  if (args.reportOf !== undefined) return writeTraceReport(args.reportOf, traceReport);
  if (relaunchIfNeeded(args)) return;
  if (args.isNodeApp) {
    findApp(args.appPath as string);
    // That module is imported only now, as it loads node:https and tls, which a fetch app does not
    // need.
    return (await import("./node/app.js")).runNodeApp(args, args.appPath as string);
  }
  if (args.appPath !== undefined && !isWorker) mentionUnloadedEnvFiles(args.envFiles);
  const handled: PassedSignal[] = [];
  if (hasTlsFiles(args)) handled.push("SIGHUP");
  if (args.traceFile !== undefined) handled.push("SIGUSR2");
  if (args.workers !== undefined && !isWorker) {
    if (!PLATFORM.sharesPorts)
      throw unsupportedHere("--workers without --node", "use --threads, or run on Linux");
    const { Primary } = await import("./workers.js");
    const primary = new Primary(args.workers, args, handled);
    handleStopSignals(primary);
    for (const signal of PASSED_SIGNALS) process.on(signal, () => primary.pass(signal));
    return primary.start();
  }
  // A signal that comes while the app loads finds nothing to reload or save, and must not be fatal.
  for (const signal of handled) ignoreSignal(signal);
  if (args.threads !== undefined)
    return (await import("./threads.js")).serveOnThreads(
      args,
      args.appPath as string,
      args.threads,
    );
  // The globals are installed before the app loads, since libraries keep the classes that they
  // first see.
  if (args.fastGlobals) installFastGlobals();
  if (args.fastFetch) installFetch();
  return args.appPath === undefined ? serveLab(args, lab) : serveApp(args, args.appPath);
}

async function serveApp(args: Arguments, path: string): Promise<void> {
  const { flags, variables } = args;
  const worker = isWorker ? new (await import("./worker.js")).Worker() : undefined;
  const servers: Server<unknown>[] = [];
  const tlsFilesOf = new Map<Server<unknown>, TlsFiles>();
  let cleanupSeconds = 0;
  let loaded: AppModule | undefined;
  const control = controlOf(servers, {
    cleanupSeconds: () => cleanupSeconds,
    tlsFilesOf,
    afterStop: () => loaded?.afterStop?.(),
  });
  const add = (
    { settings, tlsFiles }: SettledApp,
    name?: string,
    internals?: Internals,
  ): Server<unknown> => {
    const server = startServer(settings, { traceFile: args.traceFile, name, internals });
    servers.push(server);
    if (tlsFiles !== undefined) tlsFilesOf.set(server, tlsFiles);
    cleanupSeconds = Math.max(cleanupSeconds, settings.stopTimeout ?? DEFAULT_CLEANUP_SECONDS);
    return server;
  };
  /** Implements `Bun.serve`. Flags that name an address apply only to the script's first server. */
  const serveNow = (app: ServeOptions<unknown>): Server<unknown> => {
    if (worker)
      throw invalidOption(
        "with --workers, write `export default options` in place of Bun.serve(options)",
      );
    const isFirst = servers.length === 0;
    const own = isFirst
      ? settleApp(app, flags, variables)
      : settleApp(app, { handoff: flags.handoff, log: flags.log }, { handoff: variables.handoff });
    const server = add(own, isFirst ? undefined : `${servers.length + 1}`);
    // Signals are handled from now on, since the script may go on to await something for ever.
    if (isFirst) handleSignals(control, hasTlsFiles(args));
    announce(own.settings.log, [listenerOf(server)]);
    return server;
  };
  if (args.definesBun) installBunGlobal(serveNow);

  loaded = await loadApp(path);
  const { app } = loaded;
  if (servers.length === 0 && app !== undefined) {
    const own = settleApp(app, flags, variables);
    const { settings } = own;
    const server = add(own, worker && `${process.pid}`, await worker?.join(settings));
    if (worker) return worker.takeOrders(control, server, settings.log);
    handleSignals(control, hasTlsFiles(args));
    return announce(settings.log, [listenerOf(server)]);
  }
  // Under --bun, the script may yet call Bun.serve.
  if (!args.definesBun || worker) throw noHandlerIn(path, false);
  process.once("beforeExit", () => servers.length === 0 && exitOnFailure(noHandlerIn(path, true)));
}

async function serveLab(args: Arguments, lab: URL): Promise<void> {
  const startLab: StartLab = (await import(lab.href)).startLab;
  const { overrides, tlsFiles } = joinOptions({}, args.flags, args.variables);
  const { servers, banner } = startLab({
    options: overrides,
    labFolder: args.labFolder,
    start: (settings, name) => startServer(settings, { traceFile: args.traceFile, name }),
  });
  const secure = servers.filter(({ protocol }) => protocol === "https");
  const tlsFilesOf = new Map(tlsFiles && secure.map((server) => [server, tlsFiles]));
  handleSignals(controlOf(servers, { cleanupSeconds: () => 0, tlsFilesOf }), hasTlsFiles(args));
  announce(overrides.log || undefined, servers.map(listenerOf), banner);
}
