// What the servers of a race are asked, and what they must answer.

import type { Exchange, Protocol } from "../generators/load.js";
import type { StoredAnswer } from "./floor.js";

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

/** They are written for node:http, and listen by themselves. */
export const NODE_APPS = ["express", "fastify", "koa", "listener"] as const;

export interface UsersApp {
  path: string;
  isNodeApp: boolean;
  /** The names of the options that a fetch app has turned on. */
  options: string[];
  /** Whether one of the raced requests may be for its `routes`, and not for its `fetch`. */
  usesRoutes: boolean;
}

export interface Scenario {
  description: string;
  /** One of ours, or the user's. */
  app: AppName | UsersApp;
  protocol: Protocol;
  hasTls: boolean;
  exchange: Exchange;
  /** Further requests, which are sent in turn with the first. */
  mixedIn?: Exchange[];
  /** What the service that the app calls answers. It runs on the generator's cores. */
  upstream?: StoredAnswer;
  /** For a broadcast: its connections, unless others are asked for. */
  subscribers?: number;
  /** It asks how a server spreads its work over two cores, and runs with this many connections. */
  spread?: { connections: number };
  /** The rate of its requests, and others that are sent beside them and not timed. */
  uneven?: { rate: number; heavy: Exchange; heavyRate: number };
  /** Set for a race of the sweep. */
  handlerUs?: number;
  /** How each of these response headers must begin. Checked once, before the load. */
  expectedHeaders: Record<string, string>;
  /** The body is too long for an argument, or is compressed. So the generator gets a file with the bytes of each server's first answer, once that has been checked. */
  checksByCopy?: boolean;
  pipeline: number;
  /** The response never varies and takes no work, so a server could give it without JS. */
  isFixed: boolean;
}
