// The route scenario's app: a REST API's worth of routes, in the form that Bun and Handoff share.

import type { RoutedRequest } from "handoff-server";

const routes = ["users", "orders", "products", "teams", "invoices"].flatMap((kind) => [
  [`/api/${kind}`, () => Response.json([])],
  [`/api/${kind}/:id`, ({ params }: RoutedRequest) => Response.json(params)],
  [
    `/api/${kind}/:id/notes/:note`,
    ({ params }: RoutedRequest) => new Response(`${params.id} ${params.note}`),
  ],
]);

export default { routes: Object.fromEntries(routes) };
