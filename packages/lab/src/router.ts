/** What Handoff and Bun pass beside a request. Deno's has no `upgrade`. */
export interface Server {
  upgrade?(request: Request): boolean;
}

/** Returns undefined only for a request that it has upgraded. */
export type Handler = (
  request: Request,
  server?: Server,
) => Response | Promise<Response> | undefined;

export interface Route {
  method: "GET" | "POST";
  path: string;
  description: string;
  handle: Handler;
}

/** Routes by exact path. Each path has one method, and a GET route also answers HEAD. */
export function createRouter(routes: Route[]): Handler {
  const byPath = new Map(routes.map((route) => [route.path, route]));
  return (request, server) => {
    const route = byPath.get(pathOf(request.url));
    if (route === undefined) return new Response("Not Found", { status: 404 });
    const { method } = request;
    if (method === route.method || (method === "HEAD" && route.method === "GET")) {
      return route.handle(request, server);
    }
    const allow = route.method === "GET" ? "GET, HEAD" : route.method;
    return new Response("Method Not Allowed", { status: 405, headers: { allow } });
  };
}

/** Slices the path out, as routers do: `new URL` would cost more than most of these handlers. */
function pathOf(url: string): string {
  const start = url.indexOf("/", "https://".length);
  const query = url.indexOf("?", start);
  return query === -1 ? url.slice(start) : url.slice(start, query);
}
