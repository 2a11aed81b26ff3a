// Finds the pattern of the route that a framework has chosen for a node:http request.

import { subscribe } from "node:diagnostics_channel";

/** What Express leaves on a request. */
interface Routed {
  baseUrl?: string;
  url?: string;
  route?: { path?: unknown };
}

/** Fastify tells of each request's route on this diagnostics channel. */
export const FASTIFY_HANDLERS = "tracing:fastify.request.handler:start";

/** The message that Fastify publishes on `FASTIFY_HANDLERS` when a route's handler starts. */
export interface FastifyHandler {
  route?: { url?: string };
}

/** A route that has had more mount paths than this is taken to be mounted on a parameter. */
const MAX_MOUNTS = 3;

/** What is known of one of Express's routes. */
interface KnownRoute {
  path: string;
  /** The number of segments that it matches, or undefined if that varies. */
  depth: number | undefined;
  /** Its pattern under each of the first mount paths that it has had. */
  patterns: Map<string, string>;
}

const knownRoutes = new WeakMap<object, KnownRoute>();

/**
 * Returns the pattern of the route that Express has matched. Express keeps no pattern of a router's
 * mount path, so the segments in which that has varied become `:id`.
 */
export function expressPattern(request: object): string | undefined {
  const { baseUrl = "", url = "", route } = request as Routed;
  if (route?.path === undefined) return undefined;
  const { path, depth, patterns } = knownRoutes.get(route) ?? learn(route);
  // An error leaves each router on its way to a handler, which moves the mount path back into `url`.
  const extra = depth === undefined ? 0 : depthOf(url) - depth;
  const mount = extra > 0 ? baseUrl + url.split(/[/?]/, extra + 1).join("/") : baseUrl;
  const known = patterns.get(mount);
  if (known !== undefined) return known;
  if (patterns.size < MAX_MOUNTS) return patterns.set(mount, mount + path).get(mount);
  const [usual] = [...patterns.keys()].map((it) => it.split("/"));
  return (
    mount
      .split("/")
      .map((name, index) => (name === usual[index] ? name : ":id"))
      .join("/") + path
  );
}

/** Calls `note` with each of Fastify's requests and its route's pattern, before the app's hooks. */
export function watchFastifyRoutes(
  note: (request: object, pattern: string | undefined) => void,
): void {
  type Hook = (
    request: { raw: object; routeOptions?: { url?: string } },
    reply: unknown,
    done: () => void,
  ) => void;
  subscribe("fastify.initialization", (message) => {
    const { fastify } = message as { fastify: { addHook(name: string, hook: Hook): void } };
    fastify.addHook("onRequest", (request, _, done) => {
      note(request.raw, request.routeOptions?.url);
      done();
    });
  });
}

function learn(route: { path?: unknown }): KnownRoute {
  const path = `${route.path}`;
  const isPlain = typeof route.path === "string" && !/[*?{(+]/.test(path);
  const known = { path, depth: isPlain ? depthOf(path) : undefined, patterns: new Map() };
  knownRoutes.set(route, known);
  return known;
}

/** Counts a path's segments. A final slash and a query add none. */
function depthOf(target: string): number {
  let depth = 0;
  for (let at = 0; at < target.length && target[at] !== "?"; at++)
    if (target[at] !== "/" && target[at - 1] === "/") depth++;
  return depth;
}
