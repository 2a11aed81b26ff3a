// The public types of routes and files, which have Bun's shape.

import type { Stats } from "node:fs";
import type { CookieMap } from "../web/cookies.js";
import type { HeadersInit } from "../web/native.js";

/** A file on disk, which is read only when it is used. As a body, the core sends it. */
export interface LazyFile extends Blob {
  /** The path, as it was given. */
  readonly name: string;
  readonly lastModified: number;
  /** False for a folder too. */
  exists(): Promise<boolean>;
  stat(): Promise<Stats>;
  json(): Promise<unknown>;
  slice(start?: number, end?: number, type?: string): LazyFile;
}

type ParamNames<Pattern extends string> = Pattern extends `${string}/:${infer Rest}`
  ? Rest extends `${infer Name}/${infer After}`
    ? Name | ParamNames<`/${After}`>
    : Rest
  : never;

/** What a route's function gets. */
export interface RoutedRequest<Pattern extends string = string> extends Request {
  params: Record<string extends Pattern ? string : ParamNames<Pattern>, string>;
  /** What is set or deleted here goes out with the response. */
  readonly cookies: CookieMap;
}

export interface FolderOptions {
  dir: string | URL;
  /** The file that stands for a folder, or false for none. Default: `index.html`. */
  index?: string | false;
  /** Sent with each file. */
  headers?: HeadersInit;
  /** Sends `a.js.br`, `.zst` or `.gz` for `a.js`, to a client that takes it. Default: false. */
  precompressed?: boolean;
  /** Leaves a request for a file that the folder lacks to `fetch`. Default: false. */
  fallthrough?: boolean;
}

export type Method = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";

/** `false` leaves the request to `fetch`. */
export type RouteAnswer<Pattern extends string, Server> =
  | ((
      request: RoutedRequest<Pattern>,
      server: Server,
    ) => Response | undefined | Promise<Response | undefined>)
  | Response
  | LazyFile
  | false;

export type Routes<Patterns extends string, Server> = {
  [Pattern in Patterns]:
    | RouteAnswer<Pattern, Server>
    | { [M in Method]?: RouteAnswer<Pattern, Server> }
    | FolderOptions;
};
