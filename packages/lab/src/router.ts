// A small router for the lab's handlers, which also runs on Bun and Deno.

/** A fetch handler. It returns undefined only for a request that it has upgraded to a WebSocket. */
export type Handler<Server> = (
  request: Request,
  server: Server,
) => Response | Promise<Response> | undefined;

/** A handler, with the method and path of the requests that it answers. */
export interface Route<Server> {
  /** A GET route also answers HEAD. */
  method: "GET" | "POST" | "PUT";
  /** The exact path, or a prefix if it ends with `/*`. */
  path: string;
  handle: Handler<Server>;
}

export function createRouter<Server>(routes: Route<Server>[]): Handler<Server> {
  const byPath = new Map(routes.map(({ path }) => [path, routes.filter((it) => it.path === path)]));
  const prefixes = [...byPath.keys()].filter((path) => path.endsWith("/*"));
  const byPrefix = (path: string): Route<Server>[] | undefined =>
    byPath.get(prefixes.find((prefix) => path.startsWith(prefix.slice(0, -1))) ?? "");
  return (request, server) => {
    const path = pathOf(request.url);
    const candidates = byPath.get(path) ?? byPrefix(path);
    if (candidates === undefined) return new Response("Not Found", { status: 404 });
    const method = request.method === "HEAD" ? "GET" : request.method;
    for (const route of candidates)
      if (route.method === method) return route.handle(request, server);
    const allow = candidates.map((route) => route.method.replace("GET", "GET, HEAD")).join(", ");
    return new Response("Method Not Allowed", { status: 405, headers: { allow } });
  };
}

/** Slices the path out, as routers do: `new URL` would cost more than most of these handlers. */
export function pathOf(url: string): string {
  const start = url.indexOf("/", "https://".length);
  const query = url.indexOf("?", start);
  return query === -1 ? url.slice(start) : url.slice(start, query);
}
