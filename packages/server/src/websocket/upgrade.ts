// Turns a request into a WebSocket.

import type { UpgradeOptions } from "../api/websocket.js";
import type { RequestContext } from "../fetch/context.js";
import { headText, respond } from "../fetch/respond.js";
import type { WebSocketSettings } from "../settings/protocols.js";
import { listItems } from "../web/header-syntax.js";
import { Headers } from "../web/headers.js";
import { Response, ResponseParts } from "../web/response.js";
import { show } from "./arguments.js";
import { Session } from "./session.js";
import { Socket } from "./socket.js";
import type { Topics } from "./topics.js";

const PROTOCOL = "sec-websocket-protocol";
const EXTENSIONS = "sec-websocket-extensions";
const VERSION = "sec-websocket-version";

/**
 * Accepts a WebSocket handshake. If it returns true, the app's `open` has run. The offered
 * protocols and extensions are read from `request`, where the app may have changed them.
 */
export function upgrade(
  context: RequestContext,
  request: Request,
  options: UpgradeOptions<unknown>,
  settings: WebSocketSettings,
  topics: Topics,
): boolean {
  if (typeof options !== "object")
    throw new TypeError(`upgrade()'s options must be an object, not ${show(options)}`);
  if (!context.canUpgrade) {
    refuseOtherVersion(context);
    return false;
  }
  const { data, headers } = options;
  const parts = new ResponseParts();
  parts.headers = new Headers(headers ?? undefined);
  // Only the core knows which extension it can read. An empty field tells it to take none.
  if (request.headers.has(EXTENSIONS)) parts.headers.delete(EXTENSIONS);
  else parts.headers.set(EXTENSIONS, "");
  // A browser refuses an answer that picks none of its offers.
  const firstOffer = listItems(request.headers.get(PROTOCOL) ?? "").find((offer) => offer !== "");
  if (firstOffer && !parts.headers.has(PROTOCOL)) parts.headers.set(PROTOCOL, firstOffer);
  if (parts.headers.get(PROTOCOL) === "") parts.headers.delete(PROTOCOL);

  const session = new Session(
    context.exchange,
    settings,
    (session) =>
      new Socket(session, topics, settings.publishToSelf, context.client?.address ?? "", data),
  );
  context.switchProtocols(headText(parts), session);
  session.emit("open");
  return true;
}

/** Tells a client of another WebSocket version which version to try (RFC 6455 section 4.4). */
function refuseOtherVersion(context: RequestContext): void {
  if (context.method !== "GET" || !context.canRespond) return;
  const headers = context.fields;
  const isHandshake =
    headers.get("upgrade")?.toLowerCase() === "websocket" && headers.get("sec-websocket-key");
  if (!isHandshake || headers.get(VERSION) === "13") return;
  respond(context, new Response(null, { status: 426, headers: { [VERSION]: "13" } }));
  // What the handler returns is ignored, as after an upgrade.
  context.upgraded = true;
}
