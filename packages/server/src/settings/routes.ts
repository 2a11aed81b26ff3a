// Checks the `routes` option.

import { statSync } from "node:fs";
import { METHODS } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { NativeRoute } from "../addon.js";
import type { FolderOptions } from "../api/routes.js";
import { invalidOption } from "../errors.js";
import { type FileSlice, fileSliceOf } from "../web/blobs.js";
import { NativeResponse } from "../web/native.js";
import { streamFacts } from "../web/streams.js";
import { onlyKeys, typed } from "./checks.js";

/** One checked route. If it has neither a response nor a handler, its requests go to `fetch`. */
export interface Route extends Pick<NativeRoute, "pattern" | "methods" | "folder"> {
  /** The fixed response. For a folder or a file, it holds only the head. */
  response?: Response;
  file?: FileSlice;
  handler?(request: Request, server: unknown): unknown;
}

type Refuse = (problem: string) => Error;

const HANDLERS = "a function, a Response, a file() or false";

/** Checks the `routes` option. An array is a Hono or Elysia app's own list, and gives no routes. */
export function checkRoutes(routes: unknown): Route[] {
  if (routes === undefined || Array.isArray(routes)) return [];
  if (typeof routes !== "object" || routes === null) {
    throw invalidOption("routes must be an object of paths and their answers");
  }
  return Object.entries(routes).flatMap(([given, value]) => {
    const refuse: Refuse = (problem) =>
      invalidOption(`routes: ${JSON.stringify(given)} ${problem}`);
    const pattern = checkPattern(given, refuse);
    const handling = handlingOf(value, refuse);
    if (handling !== undefined) return { pattern, methods: [], ...handling };
    if ("dir" in Object(value)) return checkFolder(pattern, value, refuse);
    if (Object(value) !== value || Object.keys(value).length === 0)
      throw refuse(`must be ${HANDLERS}, a table of methods, or { dir }`);
    return Object.entries(value).flatMap(([method, own]) => {
      if (!METHODS.includes(method))
        throw refuse(`has ${JSON.stringify(method)}, which is no method in upper case`);
      if (own === undefined || own === false) return [];
      const handling = handlingOf(own, refuse);
      if (handling === undefined) throw refuse(`needs ${HANDLERS} for ${method}`);
      const methods = method === "GET" && value.HEAD === undefined ? ["GET", "HEAD"] : [method];
      return { pattern, methods, ...handling };
    });
  });
}

/**
 * Turns a Hono or Elysia app's list into routes that only name its requests, for metrics, spans and
 * traces.
 */
export function namesFrom(routes: unknown): Route[] {
  const listed: { method?: unknown; path?: unknown }[] = Array.isArray(routes) ? routes : [];
  const named = listed.flatMap((entry) => {
    const { method, path } = entry ?? {};
    if (typeof method !== "string" || typeof path !== "string" || !path.startsWith("/")) return [];
    // A wildcard for all methods is middleware, and names no route.
    if (method === "ALL" && path.endsWith("*")) return [];
    const pattern = path.replace(/(?<=\/:\w+)\{.*?\}(?=\??(\/|$))|\?(?=\/|$)/g, "");
    const shorter = path.endsWith("?") ? [pattern.replace(/\/[^/]*$/, "") || "/"] : [];
    return [pattern, ...shorter].map((it) => ({
      pattern: it,
      methods: method === "ALL" ? [] : [method],
    }));
  });
  // Those frameworks use the first route that matches, and the core uses the last.
  return named.reverse();
}

function checkPattern(pattern: string, refuse: Refuse): string {
  if (!pattern.startsWith("/") || /[?#]/.test(pattern))
    throw refuse("must be a path that starts with /");
  if (pattern.includes("/*/")) throw refuse("may have a wildcard only at its end");
  const names = pattern.split("/").filter((segment) => segment.startsWith(":"));
  if (names.includes(":") || new Set(names).size < names.length)
    throw refuse("needs a name of its own for each parameter");
  return /\/\.|\\/.test(pattern) ? new URL(`http://host${pattern}`).pathname : pattern;
}

function handlingOf(value: unknown, refuse: Refuse): Partial<Route> | undefined {
  if (value === false) return {};
  if (typeof value === "function") return { handler: value as Route["handler"] };
  const own = fileSliceOf(value);
  if (own !== undefined) {
    const headers = { "content-type": (value as Blob).type };
    return { file: own, response: new NativeResponse(null, { headers }) };
  }
  if (!(value instanceof NativeResponse)) return undefined;
  if (value.bodyUsed) throw refuse("has a body that was already read");
  const file = value.body ? streamFacts.get(value.body)?.file : undefined;
  return { file, response: file ? new NativeResponse(null, value) : value.clone() };
}

function checkFolder(pattern: string, folder: FolderOptions, refuse: Refuse): Route {
  if (!pattern.endsWith("/*")) throw refuse("is a folder, so it must end with /*");
  // Bun's `statCache` is accepted and ignored, since it changes no response.
  onlyKeys(`routes: "${pattern}"`, folder, [
    "dir",
    "index",
    "headers",
    "precompressed",
    "fallthrough",
    "statCache",
  ]);
  const { index = "index.html", headers } = folder;
  const given = folder.dir instanceof URL ? fileURLToPath(folder.dir) : folder.dir;
  // An empty path would be the working directory, and is more likely an unset variable.
  if (typeof given !== "string" || given === "")
    throw refuse("needs a path or file URL as its dir");
  const dir = resolve(given);
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw refuse(`serves ${JSON.stringify(dir)}, which is not a folder`);
  }
  if (index !== false && !(typeof index === "string" && /^[^./][^/]*$/.test(index))) {
    throw refuse("needs a file's name, or false, as its index");
  }
  const precompressed = typed("precompressed", folder.precompressed, "boolean") ?? false;
  const fallthrough = typed("fallthrough", folder.fallthrough, "boolean") ?? false;
  return {
    pattern,
    methods: ["GET", "HEAD"],
    folder: { dir, index: index || undefined, precompressed, fallthrough },
    response: new NativeResponse(null, { headers }),
  };
}
