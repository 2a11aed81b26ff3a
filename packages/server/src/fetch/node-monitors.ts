// Shows a fetch app's requests to the monitors that watch node:http, such as Sentry.
//
// The monitors hear of a request on Node's diagnostics channel, and wrap the `request` event of its
// server. So each request gets Node's two message objects, and its handler runs in the `request`
// event of a stand-in server.

import { EventEmitter } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { findSentry, REQUEST_STARTS } from "../monitors.js";
import type { RequestContext } from "./context.js";

/** nginx's status for a client that has left before its answer, which monitors know. */
const CLIENT_LEFT = 499;

const handlers = new WeakMap<IncomingMessage, () => void>();
const server = new EventEmitter().on("request", (request) => handlers.get(request)?.());

/** Runs `handle` within whatever scope and span the monitors give the request. */
export function underMonitors(
  context: RequestContext,
  route: string | undefined,
  handle: () => void,
): void {
  const { request, response } = messagesFor(context);
  handlers.set(request, () => {
    if (route !== undefined) nameRoute(context.method, route);
    handle();
  });
  context.whenEnded(({ status = CLIENT_LEFT }) => {
    response.statusCode = status;
    response.emit("finish");
    response.emit("close");
  });
  REQUEST_STARTS.publish({ request, response, socket: request.socket, server });
  server.emit("request", request, response);
}

function nameRoute(method: string, route: string): void {
  const sentry = findSentry();
  const span = sentry?.getActiveSpan();
  sentry?.getIsolationScope().setTransactionName(`${method} ${route}`);
  span?.setAttribute("http.route", route);
  if (span !== undefined) sentry?.updateSpanName(span, `${method} ${route}`);
}

/** Makes Node's two message objects from the request's head. They have no body or connection. */
function messagesFor(context: RequestContext): {
  request: IncomingMessage;
  response: ServerResponse;
} {
  const http = process.getBuiltinModule("node:http");
  const [{ client, method }, url, rawHeaders] = [
    context,
    new URL(context.url),
    context.fields.list(),
  ];
  const socket = Object.assign(new EventEmitter(), {
    remoteAddress: client?.address,
    remotePort: client?.port,
    encrypted: url.protocol === "https:",
  });
  const headers: Record<string, string | null> = { __proto__: null, host: url.host };
  const { fields } = context;
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const name = rawHeaders[index].toLowerCase();
    headers[name] ??= fields.get(name);
  }
  const request = Object.assign(new http.IncomingMessage(socket as never), {
    ...{ method, url: url.pathname + url.search, headers, rawHeaders },
    httpVersion: context.httpVersion,
  });
  return { request, response: new http.ServerResponse(request) };
}
