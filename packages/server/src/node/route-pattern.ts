// Finds the pattern of the route that a framework has chosen for a node:http request.

/** What Express leaves on a request. */
interface Routed {
  baseUrl?: string;
  route?: { path?: unknown };
}

/** Fastify tells of each request's route on this diagnostics channel. */
export const FASTIFY_HANDLERS = "tracing:fastify.request.handler:start";

export interface FastifyHandler {
  request: { raw: object };
  route?: { url?: string };
}

/** A router's own path is as the client gave it, with its ids. */
export function expressPattern(request: object): string | undefined {
  const { baseUrl = "", route } = request as Routed;
  return typeof route?.path === "string" ? baseUrl + route.path : undefined;
}
