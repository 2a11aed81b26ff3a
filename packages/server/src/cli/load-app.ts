// Loads the app's module, and explains what an app that comes from Bun is likely to meet.

import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import type { ServeOptions } from "../api/server.js";
import { type HandoffError, invalidOption } from "../errors.js";
import { noteAppFile } from "../optional-package.js";

export const TYPESCRIPT = /\.[cm]?tsx?$/;
const MODULE_SYNTAX = /^(Cannot use import statement outside a module|Unexpected token 'export')/;

/** The exports of an app's module that the command line uses. */
export interface AppModule {
  /** The default export, or undefined if that is not a server's options. */
  app: ServeOptions<unknown> | undefined;
  /** Runs when a graceful stop has let the last request finish. */
  afterStop: (() => unknown) | undefined;
}

/** Finds the file that `node path` would run: `path` may be a folder, or lack its extension. */
export function findApp(path: string): string {
  const absolute = resolve(path);
  try {
    return createRequire(absolute).resolve(absolute);
  } catch (error) {
    const { code, message, path: manifest } = error as NodeJS.ErrnoException;
    // With a package.json that is at fault, Node's message says what is wrong with it.
    if (code !== "MODULE_NOT_FOUND" || manifest !== undefined)
      throw invalidOption(message.split("\n")[0]);
    throw invalidOption(
      `there is no file ${JSON.stringify(path)}, nor such a folder with an index.js or a "main"`,
    );
  }
}

/**
 * Imports the app's module. The app is returned inside an object, since a router that is a Proxy
 * has a `then`, which `await` would call.
 */
export async function loadApp(path: string): Promise<AppModule> {
  const file = findApp(path);
  noteAppFile(file);
  const module = await import(pathToFileURL(file).href).catch((error) => explain(file, error));
  // If a bundler or tsc has compiled the module to CommonJS, its exports are Node's default export.
  const { default: app, afterStop } = module.default?.__esModule === true ? module.default : module;
  if (afterStop !== undefined && typeof afterStop !== "function")
    throw invalidOption(`the afterStop that ${path} exports must be a function`);
  const isApp = typeof app?.fetch === "function" || (app?.routes && !Array.isArray(app.routes));
  return { app: isApp ? app : undefined, afterStop };
}

/**
 * Returns the error for a module that has no handler. `definesBun` says that the app could have
 * called `Bun.serve` instead.
 */
export function noHandlerIn(path: string, definesBun: boolean): HandoffError {
  return invalidOption(
    definesBun
      ? `${path} neither called Bun.serve nor has \`export default { fetch }\`; if it tests import.meta.main, which is false here, run it by node --import handoff-http/bun`
      : `${path} has no handler: it needs \`export default { fetch }\`. If it listens with node:http, as Express does, add --node; if it calls serve() itself, run it by node`,
  );
}

function explain(path: string, error: NodeJS.ErrnoException | undefined): never {
  if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION" && TYPESCRIPT.test(path)) {
    if (!isMainThread && `${process.execArgv} ${process.env.NODE_OPTIONS}`.includes("tsx"))
      throw invalidOption(
        `on Node ${process.versions.node}, tsx cannot load ${path} in a thread; use --workers, or compile it to JavaScript`,
      );
    const newer = path.endsWith("x") ? "" : "use Node 22.6 or later, or ";
    throw invalidOption(
      `Node ${process.versions.node} cannot load ${path}; ${newer}install tsx and set NODE_OPTIONS="--import tsx", or compile it to JavaScript`,
    );
  }
  if (error instanceof SyntaxError && MODULE_SYNTAX.test(error.message)) {
    throw invalidOption(
      `Node took ${path}, or something that it imports, for CommonJS (${error.message}); set "type": "module" in package.json, or end the name in .mjs or .mts`,
    );
  }
  if (error?.message === "Bun is not defined")
    throw invalidOption(`${path}, or something that it imports, uses the Bun global; add --bun`);
  if (error?.code === "ERR_MODULE_NOT_FOUND" && error.message.includes("package 'bun'")) {
    throw invalidOption(
      `${path} imports "bun", which Node lacks; write Bun.serve and add --bun, and import file and the cookie classes from "handoff-http"`,
    );
  }
  throw error;
}
