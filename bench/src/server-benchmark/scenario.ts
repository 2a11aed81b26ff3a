// The types that describe a scenario: the app that servers run, the requests that they get, and
// what they must answer.

import type { Exchange, Protocol } from "../generators/load.js";
import type { StoredAnswer } from "./floor.js";

/** A built-in app. Each but "lab" is the module NAME-app.ts in bench/src/servers. */
export type AppName =
  | "lab"
  | "async"
  | "hono"
  | "elysia"
  | "h3"
  | "react"
  | "broadcast"
  | "routes"
  | "file"
  | "compressed"
  | "gateway"
  | "proxy"
  | (typeof NODE_APPS)[number];

/** The built-in apps that are written for node:http, and listen by themselves. */
export const NODE_APPS = ["express", "fastify", "koa", "listener"] as const;

/** The user's own app, with what loading it showed about how each target must run it. */
export interface UsersApp {
  path: string;
  isNodeApp: boolean;
  /** The names of the options that a fetch app has turned on. */
  options: string[];
  /** Whether one of the raced requests may be for its `routes`, and not for its `fetch`. */
  usesRoutes: boolean;
}

/** One workload, which is the same for every server in a race. */
export interface Scenario {
  description: string;
  /** The name of a built-in app, or the user's app. */
  app: AppName | UsersApp;
  protocol: Protocol;
  hasTls: boolean;
  exchange: Exchange;
  /** Further requests, which are sent in turn with the first. */
  mixedIn?: Exchange[];
  /** The answer of the upstream that the app calls. The upstream runs on the generator's cores. */
  upstream?: StoredAnswer;
  /** The default number of connections for a broadcast. Other scenarios leave it unset. */
  subscribers?: number;
  /**
   * Set if the scenario tests how a server spreads work over two cores, with its usual connections.
   */
  spread?: { connections: number };
  /**
   * For an uneven load: the rate of the timed requests, and untimed heavy ones sent beside them.
   */
  uneven?: { rate: number; heavy: Exchange; heavyRate: number };
  /** The handler's cost in microseconds. It is set only for a race of the sweep. */
  handlerUs?: number;
  /** How each of these response headers must begin. They are checked once, before the load. */
  expectedHeaders: Record<string, string>;
  /**
   * Set if the body is too long for an argument, or is compressed. The generator then gets a file
   * with the bytes of each server's first answer, once that answer has been checked.
   */
  checksByCopy?: boolean;
  pipeline: number;
  /**
   * Whether the response never varies and takes no work, so that a server could give it without JS.
   */
  isFixed: boolean;
}
