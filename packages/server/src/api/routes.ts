// The public types of routes and files, which have Bun's shape.

import type { Stats } from "node:fs";
import type { CookieMap } from "../web/cookies.js";
import type { HeadersInit } from "../web/native.js";

/** A file on disk, which is read only when it is used. As a response's body, the core sends it. */
export interface LazyFile extends Blob {
  /** The path, as it was given. */
  readonly name: string;
  readonly lastModified: number;
  /** Resolves to whether the path is a file. A folder does not count. */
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

/** The request that a route's function gets, with the path's parameters and the cookies. */
export interface RoutedRequest<Pattern extends string = string> extends Request {
  params: Record<string extends Pattern ? string : ParamNames<Pattern>, string>;
  /** The request's cookies. A cookie that is set or deleted here is sent with the response. */
  readonly cookies: CookieMap;
}

/**
 * A route that serves a folder's files, which the core answers with no JS. Its path ends in `/*`.
 */
export interface FolderOptions {
  dir: string | URL;
  /** The file that stands for a folder, or false for none. Default: `index.html`. */
  index?: string | false;
  /** Headers to send with each file. */
  headers?: HeadersInit;
  /** Sends `a.js.br`, `.zst` or `.gz` for `a.js`, to a client that takes it. Default: false. */
  precompressed?: boolean;
  /** Leaves a request for a file that the folder lacks to `fetch`. Default: false. */
  fallthrough?: boolean;
}

/** An HTTP method that can have its own answer in a route. */
export type Method = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";

/**
 * What answers a route: a function, a fixed response or a file. `false` leaves the request to
 * `fetch`.
 */
export type RouteAnswer<Pattern extends string, Server> =
  | ((
      request: RoutedRequest<Pattern>,
      server: Server,
    ) => Response | undefined | Promise<Response | undefined>)
  | Response
  | LazyFile
  | false;

/**
 * The `routes` option. Each path pattern has one answer, an answer for each method, or a folder.
 */
export type Routes<Patterns extends string, Server> = {
  [Pattern in Patterns]:
    | RouteAnswer<Pattern, Server>
    | { [M in Method]?: RouteAnswer<Pattern, Server> }
    | FolderOptions;
};
