// The worker of the Workers page, which answers each run's messages with fresh ones. Orders come by
// a port of their own, so that the worker's port carries only what is measured.

import { tellTime } from "./clocks.js";
import { type Conversation, Side } from "./side.js";
import type { Link } from "./transports.js";

/** A command from the page: either to tell the time, or to begin a conversation. */
export type Order = { board?: SharedArrayBuffer } | (Conversation & Pick<Link, "rings">);

self.onmessage = ({ ports: [control] }) => {
  control.onmessage = ({ data: order }: MessageEvent<Order>) => {
    if ("config" in order) converse(order, control);
    else control.postMessage(tellTime(order.board));
  };
};

function converse(
  { rings, ...conversation }: Extract<Order, Conversation>,
  control: MessagePort,
): void {
  const { workMs } = conversation.config;
  const side = new Side(conversation, { port: self as Link["port"], rings, mayBlock: true }, () => {
    side.check();
    for (const end = performance.now() + workMs; workMs > 0 && performance.now() < end; );
    side.prepare();
    side.send();
    if (side.isDone) control.postMessage(side.stamps);
  });
  control.postMessage("listening");
  side.channel.listen?.().catch(reportError);
}
