// Checks the `routes` option: fixed responses and folders.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { NativeRoute } from "../addon.js";
import type { FolderOptions } from "../api/server.js";
import { invalidOption } from "../errors.js";
import { NativeResponse } from "../web/native.js";
import { onlyKeys } from "./checks.js";

export interface Route extends Pick<NativeRoute, "path" | "dir" | "index"> {
  /** For a folder, this holds only the extra headers. */
  response: Response;
}

type Refuse = (problem: string) => Error;

/** An array is not ours: it is what a Hono app calls its routes. */
export function checkRoutes(routes: unknown): Route[] {
  if (routes === undefined || Array.isArray(routes)) return [];
  if (typeof routes !== "object" || routes === null) {
    throw invalidOption("routes must be an object of paths and Responses");
  }
  return Object.entries(routes).map(([pattern, value]) => {
    const refuse: Refuse = (problem) =>
      invalidOption(`routes: ${JSON.stringify(pattern)} ${problem}`);
    if (!pattern.startsWith("/") || /[?#]/.test(pattern)) {
      throw refuse("must be a path that starts with /");
    }
    const isFolder = "dir" in Object(value);
    if (isFolder && !pattern.endsWith("/*")) throw refuse("is a folder, so it must end with /*");
    const literal = isFolder ? pattern.slice(0, -1) : pattern;
    if (/\/[:*]/.test(literal)) {
      throw refuse(
        "has a parameter or wildcard, which Bun has and Handoff lacks; match it in fetch",
      );
    }
    const path = new URL(`http://host${literal}`).pathname;
    if (isFolder) return checkFolder(path, value, refuse);
    if (!(value instanceof NativeResponse)) {
      throw refuse(
        "must be a Response or { dir }; Bun's route handlers are not supported, so use fetch",
      );
    }
    if (value.bodyUsed) throw refuse("has a body that was already read");
    return { path, response: value.clone() };
  });
}

function checkFolder(path: string, folder: FolderOptions, refuse: Refuse): Route {
  onlyKeys(`routes: "${path}*"`, folder, ["dir", "index", "headers"]);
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
  return { path, dir, index: index || undefined, response: new NativeResponse(null, { headers }) };
}
