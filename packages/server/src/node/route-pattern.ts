// Finds the pattern of the route that a framework has chosen for a node:http request.

/** What Express leaves on a request. */
interface Routed {
  baseUrl?: string;
  route?: { path?: unknown };
}

/** Fastify tells of each request's route on this diagnostics channel. */
export const FASTIFY_HANDLERS = "tracing:fastify.request.handler:start";

/** The message that Fastify publishes on `FASTIFY_HANDLERS` when a route's handler starts. */
export interface FastifyHandler {
  request: { raw: object };
  route?: { url?: string };
}

/**
 * Returns the pattern of the route that Express has matched. The path at which a router is mounted
 * is as the client gave it, with its ids.
 */
export function expressPattern(request: object): string | undefined {
  const { baseUrl = "", route } = request as Routed;
  return typeof route?.path === "string" ? baseUrl + route.path : undefined;
}
