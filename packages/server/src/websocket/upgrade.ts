// Turns a request into a WebSocket.

import type { Exchange } from "../exchange/exchange.js";
import { headText } from "../exchange/respond.js";
import type { WebSocketSettings } from "../settings/protocols.js";
import { Headers } from "../web/headers.js";
import { ResponseParts } from "../web/response.js";
import { Session } from "./session.js";
import { Socket } from "./socket.js";
import type { Topics } from "./topics.js";
import type { UpgradeOptions } from "./types.js";

const PROTOCOL = "sec-websocket-protocol";

/** The app's `open` has run when this returns. */
export function upgrade(
  exchange: Exchange,
  { data, headers }: UpgradeOptions<unknown>,
  settings: WebSocketSettings,
  topics: Topics,
): void {
  const parts = new ResponseParts();
  parts.headers = new Headers(headers);
  // A browser refuses an answer that picks none of its offers.
  const firstOffer = exchange.fields.get(PROTOCOL)?.split(",")[0];
  if (firstOffer && !parts.headers.has(PROTOCOL)) parts.headers.set(PROTOCOL, firstOffer);

  const { table, slot, generation } = exchange;
  const session = new Session(
    table,
    slot,
    generation,
    settings,
    (session) => new Socket(session, topics, settings.publishToSelf, exchange.peer.address, data),
  );
  exchange.switchTo(session, headText(parts));
  session.emit("open");
}
