// A gRPC service, by connect-es. It needs `npm install @connectrpc/connect @bufbuild/protobuf`.

import { createConnectRouter } from "@connectrpc/connect";
import {
  universalServerRequestFromFetch,
  universalServerResponseToFetch,
} from "@connectrpc/connect/protocol";

/** Gives the `routes` for the services that `addServices` puts on a connect-es router. */
export function grpcRoutes(addServices) {
  const router = createConnectRouter();
  addServices(router);
  const routeOf = (handler) => async (request, server) => {
    const response = await handler(universalServerRequestFromFetch(request, { httpVersion: "2" }));
    // gRPC gives its status in these, for which a Response has no place.
    if (response.trailer) server.trailers(request, response.trailer);
    return universalServerResponseToFetch(response);
  };
  return Object.fromEntries(
    router.handlers.map((handler) => [handler.requestPath, routeOf(handler)]),
  );
}
