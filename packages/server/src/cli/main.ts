import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { HandoffError, invalidOption } from "../errors.js";
import { HandoffServer } from "../server.js";
import { settle } from "../settings.js";
import type { ServeOptions } from "../types.js";
import { installFastGlobals } from "../web/globals.js";
import { HELP, parseArguments } from "./arguments.js";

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
  const { help, appPath, fastGlobals, overrides } = parseArguments(
    process.argv.slice(2),
    process.env,
  );
  if (help) return console.log(HELP);
  // Before the app loads, since libraries keep the classes that they first see.
  if (fastGlobals) installFastGlobals();
  const app =
    appPath === undefined ? (await import(defaultApp.href)).default : await loadApp(appPath);
  overrides.hostname ||= app.hostname || "127.0.0.1";
  overrides.port ??= app.port ?? 3000;
  const server = new HandoffServer(settle(app, overrides));
  console.log(`Listening on ${server.url} (handoff: ${server.handoff})`);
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
