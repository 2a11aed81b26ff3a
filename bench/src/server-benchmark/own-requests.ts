// Parses the flags that describe the user's requests into the mix of requests to send.

import { readFileSync } from "node:fs";
import type { Exchange } from "../generators/load.js";
import {
  flagsInOrder,
  messageOf,
  parseInteger,
  parseList,
  UsageError,
} from "../shared/command-line.js";

export const REQUEST_FLAGS = {
  path: { type: "string" },
  method: { type: "string" },
  header: { type: "string", multiple: true },
  body: { type: "string" },
  "body-file": { type: "string" },
  status: { type: "string" },
} as const;

export const OWN_APP_FLAGS = { app: { type: "string" }, ...REQUEST_FLAGS } as const;

export const REQUESTS_HELP = `  --path PATH         a request's path and query (/). Several make an even mix, and the flags
                      below belong to the path before them, or to all if they come first.
  --method METHOD     GET, or POST if there is a body
  --header "A: b"     may be repeated
  --body TEXT         or --body-file FILE: up to 100 KiB of text
  --status LIST       the statuses to expect, if any is an error's`;

/** The user's app as the flags give it: its file, and the requests to send to it in turn. */
export interface OwnApp {
  file: string;
  requests: Exchange[];
}

/** Bodies reach the generator as arguments, which Linux limits to 128 KiB each. */
const MAX_BODY = 100 * 1024;
const MAX_REQUESTS = 12;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

/** One flag from the command line, named without its dashes. */
export type Flag = [name: string, value: string];

export const fitsAnArgument = (text: string): boolean =>
  Buffer.byteLength(text) <= MAX_BODY && !/[\0\ufffd]/.test(text);

/** Returns undefined if there is no `--app`. `known` must define all of the command's flags. */
export function parseOwnApp(...[args, known]: Parameters<typeof flagsInOrder>): OwnApp | undefined {
  const flags = flagsInOrder(args, known).filter(([name]) => name in OWN_APP_FLAGS);
  const file = flags.findLast(([name]) => name === "app")?.[1];
  if (file !== undefined) return { file, requests: parseRequests(flags) };
  if (flags.length > 0) throw new UsageError(`--${flags[0][0]} needs --app`);
  return undefined;
}

/** Each `--path` begins a request. Flags before the first `--path` apply to every request. */
export function parseRequests(flags: Flag[]): Exchange[] {
  const common: Flag[] = [];
  const own: Flag[][] = [];
  for (const flag of flags) {
    if (flag[0] === "path") own.push([]);
    (own.at(-1) ?? common).push(flag);
  }
  if (own.length > MAX_REQUESTS) throw new UsageError(`give at most ${MAX_REQUESTS} of --path`);
  return (own.length > 0 ? own : [[]]).map((group) => parseRequest(common, group));
}

function parseRequest(common: Flag[], own: Flag[]): Exchange {
  /** Returns whichever of these flags was given for this request, or else for all requests. */
  const find = (...names: string[]): Flag | undefined => {
    const [mine, shared] = [own, common].map((all) => all.filter(([it]) => names.includes(it)));
    if (mine.length > 1 || shared.length > 1) {
      throw new UsageError(`give one --${names.join(" or --")} for each --path, after it`);
    }
    return mine[0] ?? shared[0];
  };
  const path = find("path")?.[1] ?? "/";
  if (!/^\/[!-~]*$/.test(path))
    throw new UsageError("--path must start with /, and be percent-encoded");
  const [kind, given] = find("body", "body-file") ?? [];
  const body = kind === "body-file" ? readBody(`${given}`) : given;
  if (body !== undefined && !fitsAnArgument(body)) {
    throw new UsageError(`the body must be UTF-8 text of at most ${MAX_BODY / 1024} KiB`);
  }
  const method = find("method")?.[1].toUpperCase() ?? (body === undefined ? "GET" : "POST");
  if (!TOKEN.test(method))
    throw new UsageError(`--method ${JSON.stringify(method)} is not a method`);
  const status = find("status")?.[1];
  const statuses = status ? parseList(status, (it) => parseInteger("status", it, 200, 599)) : [];
  const lines = [...common, ...own].filter(([name]) => name === "header").map(([, line]) => line);
  return { method, path, headers: parseHeaders(lines), body, expected: { statuses } };
}

function readBody(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`--body-file: ${messageOf(error)}`);
  }
}

function parseHeaders(lines: string[]): Record<string, string> {
  const headers = new Headers();
  for (const line of lines) {
    const [, name = "", value] = /^([^:]*):([\t -~]*)$/.exec(line) ?? [];
    if (!TOKEN.test(name))
      throw new UsageError(`--header must be "Name: value" in ASCII, not ${JSON.stringify(line)}`);
    headers.append(name, value);
  }
  return Object.fromEntries(headers);
}
