import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { HandoffError, invalidOption } from "../errors.js";
import { HandoffServer } from "../server.js";
import { settle } from "../settings/index.js";
import type { ServeOptions } from "../types.js";
import { installFastGlobals } from "../web/globals.js";
import { type Arguments, HELP, parseArguments } from "./arguments.js";
import { controlOf, obeySignals } from "./control.js";
import { readTlsFiles } from "./tls-files.js";
import { serveTraced } from "./trace-file.js";
import { isWorker, obeyPrimary, Primary, sharePort } from "./workers.js";

/** Runs the command line. `defaultApp` is the module to serve when none is named. */
export async function main(defaultApp: URL): Promise<void> {
  try {
    await run(defaultApp);
  } catch (error) {
    // An error in the app's own code is left to Node, which shows where it happened.
    if (!(error instanceof HandoffError)) throw error;
    console.error(`handoff: ${error.message}`);
    process.exit(1);
  }
}

async function run(defaultApp: URL): Promise<void> {
  const args = parseArguments(process.argv.slice(2), process.env);
  if (args.help) return console.log(HELP);
  if (args.workers === undefined || isWorker) return serveApp(args, defaultApp);
  const primary = new Primary();
  obeySignals(primary, args.tlsFiles !== undefined);
  await primary.start(args.workers);
}

async function serveApp(args: Arguments, defaultApp: URL): Promise<void> {
  const { appPath, fastGlobals, tlsFiles, traceFile, overrides } = args;
  // Before the app loads, since libraries keep the classes that they first see.
  if (fastGlobals) installFastGlobals();
  const app =
    appPath === undefined ? (await import(defaultApp.href)).default : await loadApp(appPath);
  overrides.hostname ||= app.hostname || "127.0.0.1";
  overrides.port ??= app.port ?? 3000;
  overrides.tls = tlsFiles && readTlsFiles(tlsFiles);
  const settings = isWorker ? await sharePort(settle(app, overrides)) : settle(app, overrides);
  const server =
    traceFile === undefined ? new HandoffServer(settings) : serveTraced(settings, traceFile);
  const control = controlOf(server, settings.stopTimeout, tlsFiles);
  const banner = `Listening on ${server.url} (handoff: ${server.handoff})`;
  if (isWorker) return obeyPrimary(control, { port: server.port, banner });
  obeySignals(control, tlsFiles !== undefined);
  console.log(banner);
}

async function loadApp(path: string): Promise<ServeOptions> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw invalidOption(`there is no file ${JSON.stringify(path)}`);
  }
  const app = (await import(pathToFileURL(path).href)).default;
  if (typeof app?.fetch !== "function" && (!app?.routes || Array.isArray(app.routes))) {
    throw invalidOption(`${path} has no handler: it needs \`export default { fetch }\``);
  }
  return app;
}
