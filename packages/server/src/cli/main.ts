import { loadAddon } from "../addon.js";
import type { ServeOptions, Server } from "../api/server.js";
import { installBunGlobal } from "../bun-global.js";
import type { Core } from "../core/core.js";
import { HandoffError, invalidOption } from "../errors.js";
import { PLATFORM, unsupportedHere } from "../platform.js";
import { coreOf, HandoffServer, type Internals } from "../server.js";
import { propertyOf } from "../settings/foreign.js";
import { type Settings, settle } from "../settings/index.js";
import { installFastGlobals } from "../web/globals.js";
import { announce, listenerOf } from "./announce.js";
import { type Arguments, HELP, parseArguments } from "./arguments.js";
import { PASSED_SIGNALS, type PassedSignal } from "./channel.js";
import { controlOf, ignoreSignal, obeySignals, obeyStopSignals } from "./control.js";
import { loadEnvFiles, mentionUnloadedEnvFiles, relaunchIfNeeded } from "./development.js";
import { exitOnFailure } from "./exit.js";
import { keepRequestsYoung, noteAllocation } from "./garbage.js";
import { type AppModule, assertIsFile, loadApp } from "./load-app.js";
import { readTlsFiles } from "./tls-files.js";
import { openTrace, startTraced } from "./trace-file.js";
import { writeTraceReport } from "./trace-report.js";
import { isWorker, Worker } from "./worker.js";
import { Primary } from "./workers.js";

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = 3000;

/** What the command line gives the lab. */
export interface Launch {
  /** From flags and the environment. */
  options: ServeOptions<unknown>;
  labFolder: string | undefined;
  /** `name` tells this server's trace file from the others'. */
  start(settings: Settings, name?: string): Server<unknown>;
}

export type StartLab = (launch: Launch) => { servers: Server<unknown>[]; banner: string };

/** Runs the command line. `lab` is the module that exports `startLab`, for when no app is named. */
export async function main(lab: URL): Promise<void> {
  try {
    await run(lab);
  } catch (error) {
    // An error in the app's own code is left to Node, which shows where it happened.
    if (!(error instanceof HandoffError)) throw error;
    // pm2 and its like number the copies that they start.
    const isCopy = error.code === "EADDRINUSE" && process.env.NODE_APP_INSTANCE !== undefined;
    const hint = isCopy ? "; for several instances to share a port, give each --reuse-port" : "";
    exitOnFailure(new Error(error.message + hint));
  }
}

async function run(lab: URL): Promise<void> {
  const args = parseArguments(process.argv.slice(2), process.env, loadEnvFiles);
  if (args.help) return console.log(HELP);
  if (args.reportOf !== undefined)
    return writeTraceReport(args.reportOf, new URL("trace-report.js", lab));
  if (relaunchIfNeeded(args)) return;
  if (args.isNodeApp) {
    assertIsFile(args.appPath as string);
    // It loads node:https and tls, which a fetch app has no use for.
    return (await import("./node-app.js")).runNodeApp(args, args.appPath as string);
  }
  if (args.appPath !== undefined && !isWorker) mentionUnloadedEnvFiles(args);
  const handled: PassedSignal[] = [];
  if (args.tlsFiles !== undefined) handled.push("SIGHUP");
  if (args.traceFile !== undefined) handled.push("SIGUSR2");
  if (args.workers !== undefined && !isWorker) {
    if (!PLATFORM.sharesPorts)
      throw unsupportedHere("--workers without --node", "leave it out, or run on Linux");
    const primary = new Primary(handled);
    obeyStopSignals(primary);
    for (const signal of PASSED_SIGNALS) process.on(signal, () => primary.pass(signal));
    return primary.start(args.workers);
  }
  // One that comes while the app loads finds nothing to reload or save, and must not be fatal.
  for (const signal of handled) ignoreSignal(signal);
  // Before the app loads, since libraries keep the classes that they first see.
  if (args.fastGlobals) installFastGlobals();
  return args.appPath === undefined ? serveLab(args, lab) : serveApp(args, args.appPath);
}

async function serveApp(args: Arguments, path: string): Promise<void> {
  const { tlsFiles } = args;
  const worker = isWorker ? new Worker() : undefined;
  const servers: Server<unknown>[] = [];
  let stopTimeout = 0;
  let loaded: AppModule | undefined;
  const afterStop = (): unknown => loaded?.afterStop?.();
  const control = controlOf(servers, { stopTimeout: () => stopTimeout, tlsFiles, afterStop });
  const add = (settings: Settings, name?: string, internals?: Internals): Server<unknown> => {
    const server = start(args, settings, name, internals);
    servers.push(server);
    stopTimeout = Math.max(stopTimeout, settings.stopTimeout);
    return server;
  };
  /** For `Bun.serve`. The flags that name one place are for the script's first server. */
  const serveNow = (app: ServeOptions<unknown>): Server<unknown> => {
    if (worker)
      throw invalidOption(
        "with --workers, write `export default options` in place of Bun.serve(options)",
      );
    const { handoff, log } = args.overrides;
    const isFirst = servers.length === 0;
    const settings = settleWith(app, isFirst ? args : { overrides: { handoff, log } });
    const server = add(settings, isFirst ? undefined : `${servers.length + 1}`);
    // Now, since the script may go on to await something for ever.
    if (isFirst) obeySignals(control, tlsFiles !== undefined);
    announce(settings.log, [listenerOf(server)]);
    return server;
  };
  if (args.definesBun) installBunGlobal(serveNow);

  loaded = await loadApp(path);
  const { app } = loaded;
  if (servers.length === 0 && app !== undefined) {
    const own = settleWith(app, args);
    const { settings, internals } = worker ? await worker.join(own) : { settings: own };
    const server = add(settings, worker && `${process.pid}`, internals);
    if (worker) return worker.obey(control, server, settings.log);
    obeySignals(control, tlsFiles !== undefined);
    return announce(settings.log, [listenerOf(server)]);
  }
  // Under --bun, the script may yet call Bun.serve.
  if (!args.definesBun || worker)
    throw invalidOption(
      `${path} has no handler: it needs \`export default { fetch }\`, or to be run by node if it calls serve() itself`,
    );
  process.once("beforeExit", () => {
    if (servers.length === 0)
      exitOnFailure(
        new Error(
          `${path} neither called Bun.serve nor has \`export default { fetch }\`; if it tests import.meta.main, which is false here, run it by node --import handoff-http/bun`,
        ),
      );
  });
}

/** A flag beats the module's option, and unlike `serve()` the command keeps to loopback. */
function settleWith(
  app: ServeOptions<unknown>,
  args: Pick<Arguments, "overrides"> & Partial<Arguments>,
): Settings {
  const [overrides, own] = [{ ...args.overrides }, (name: string) => propertyOf(Object(app), name)];
  if (args.tlsFiles !== undefined) {
    if (Array.isArray(own("tls")))
      throw invalidOption("the app has several certificates, so --tls-cert cannot stand for them");
    // The module's rules for clients' certificates still hold.
    overrides.tls = { ...(own("tls") as object), ...readTlsFiles(args.tlsFiles) };
  }
  if (overrides.unix ?? own("unix")) overrides.hostname = overrides.port = undefined;
  else {
    overrides.hostname ||= (own("hostname") as string) || DEFAULT_HOST;
    overrides.port ??= (own("port") as number) ?? DEFAULT_PORT;
  }
  // These flags turn something on, and leave it the module's own settings.
  if (overrides.http3 && own("http3")) overrides.http3 = undefined;
  if (overrides.compression && own("compression")) overrides.compression = undefined;
  return settle(app, overrides);
}

async function serveLab(args: Arguments, lab: URL): Promise<void> {
  const { tlsFiles, overrides, labFolder } = args;
  const startLab: StartLab = (await import(lab.href)).startLab;
  overrides.tls = tlsFiles && readTlsFiles(tlsFiles);
  overrides.hostname ||= DEFAULT_HOST;
  overrides.port ??= DEFAULT_PORT;
  const { servers, banner } = startLab({
    options: overrides,
    labFolder,
    start: (settings, name) => start(args, settings, name),
  });
  obeySignals(controlOf(servers, { stopTimeout: () => 0, tlsFiles }), tlsFiles !== undefined);
  announce(overrides.log || undefined, servers.map(listenerOf), banner);
}

function start(
  { traceFile }: Arguments,
  settings: Settings,
  name?: string,
  internals?: Internals,
): HandoffServer {
  const all = { ...internals, onFailure: exitOnFailure };
  let server!: HandoffServer;
  const begin = ({ trace = false, ...hooks }: { trace?: boolean } = {}): Core => {
    server = new HandoffServer({ ...settings, trace }, { ...all, ...hooks });
    return coreOf(server);
  };
  if (traceFile === undefined) begin();
  else startTraced(settings, openTrace(traceFile, name), begin);
  // These change the whole process, which is the command line's own.
  loadAddon().keepFreedMemory();
  keepRequestsYoung();
  coreOf(server).pipe.onAllocation = noteAllocation;
  return server;
}
