import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { loadAddon } from "../addon.js";
import type { ServeOptions, Server } from "../api/server.js";
import type { Core } from "../core/core.js";
import { HandoffError, invalidOption } from "../errors.js";
import { coreOf, HandoffServer, type Internals } from "../server.js";
import { propertyOf } from "../settings/foreign.js";
import { type Settings, settle } from "../settings/index.js";
import { installFastGlobals } from "../web/globals.js";
import { announce, listenerOf } from "./announce.js";
import { type Arguments, HELP, parseArguments } from "./arguments.js";
import { PASSED_SIGNALS, type PassedSignal } from "./channel.js";
import { controlOf, ignoreSignal, obeySignals, obeyStopSignals } from "./control.js";
import { exitOnFailure } from "./exit.js";
import { keepRequestsYoung, noteAllocation } from "./garbage.js";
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
    exitOnFailure(new Error(error.message));
  }
}

async function run(lab: URL): Promise<void> {
  const args = parseArguments(process.argv.slice(2), process.env);
  if (args.help) return console.log(HELP);
  if (args.reportOf !== undefined)
    return writeTraceReport(args.reportOf, new URL("trace-report.js", lab));
  if (args.isNodeApp) {
    assertIsFile(args.appPath as string);
    // It loads node:http, https and tls, which a fetch app has no use for.
    return (await import("./node-app.js")).runNodeApp(args, args.appPath as string);
  }
  const handled: PassedSignal[] = [];
  if (args.tlsFiles !== undefined) handled.push("SIGHUP");
  if (args.traceFile !== undefined) handled.push("SIGUSR2");
  if (args.workers !== undefined && !isWorker) {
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
  const { tlsFiles, overrides } = args;
  const worker = isWorker ? new Worker() : undefined;
  const { app } = await loadApp(path);
  overrides.tls = tlsFiles && readTlsFiles(tlsFiles);
  overrides.hostname ||= (propertyOf(app, "hostname") as string) || DEFAULT_HOST;
  overrides.port ??= (propertyOf(app, "port") as number) ?? DEFAULT_PORT;
  // The flag turns HTTP/3 on, and leaves it the module's own limits.
  if (overrides.http3 && propertyOf(app, "http3")) overrides.http3 = undefined;
  const own = settle(app, overrides);
  const { settings, internals } = worker ? await worker.join(own) : { settings: own };
  const server = start(args, settings, worker && `${process.pid}`, internals, app.routes);
  const control = controlOf([server], settings.stopTimeout, tlsFiles);
  if (worker) return worker.obey(control, server, settings.log);
  obeySignals(control, tlsFiles !== undefined);
  announce(settings.log, [listenerOf(server)]);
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
  obeySignals(controlOf(servers, 0, tlsFiles), tlsFiles !== undefined);
  announce(overrides.log || undefined, servers.map(listenerOf), banner);
}

function start(
  { traceFile }: Arguments,
  settings: Settings,
  name?: string,
  internals?: Internals,
  appRoutes?: unknown,
): HandoffServer {
  const all = { ...internals, onFailure: exitOnFailure };
  let server!: HandoffServer;
  const begin = ({ trace = false, ...hooks }: { trace?: boolean } = {}): Core => {
    server = new HandoffServer({ ...settings, trace }, { ...all, ...hooks });
    return coreOf(server);
  };
  if (traceFile === undefined) begin();
  else startTraced(settings, openTrace(traceFile, name), begin, appRoutes);
  // These change the whole process, which is the command line's own.
  loadAddon().keepFreedMemory();
  keepRequestsYoung();
  coreOf(server).pipe.onAllocation = noteAllocation;
  return server;
}

function assertIsFile(path: string): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw invalidOption(`there is no file ${JSON.stringify(path)}`);
  }
}

/** Wrapped, since a router that is a Proxy has a `then`, which `await` would call. */
async function loadApp(path: string): Promise<{ app: ServeOptions }> {
  assertIsFile(path);
  const app = (await import(pathToFileURL(path).href).catch((error) => explain(path, error)))
    .default;
  if (typeof app?.fetch !== "function" && (!app?.routes || Array.isArray(app.routes))) {
    throw invalidOption(`${path} has no handler: it needs \`export default { fetch }\``);
  }
  return { app };
}

/** What an app that comes from Bun is likely to meet. */
function explain(path: string, error: NodeJS.ErrnoException | undefined): never {
  if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION" && /\.[cm]?tsx?$/.test(path)) {
    throw invalidOption(
      `Node ${process.versions.node} cannot load ${path}; compile it to JavaScript, or for plain .ts use Node 24 or later`,
    );
  }
  if (error?.message === "Bun is not defined") {
    throw invalidOption(
      `${path} uses the Bun global, which Node lacks; in place of Bun.serve(options), write \`export default options\``,
    );
  }
  throw error;
}
