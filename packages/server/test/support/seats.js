// A server with two seats, for tests whose handlers share their variables and so cannot leave this
// thread. Each seat has its own pipe, claims, routes and topics, as a real thread has.

import { randomBytes } from "node:crypto";
import { coreOf, HandoffServer } from "../../dist/server.js";
import { settle } from "../../dist/settings/index.js";
import { joinCore, welcomeTo } from "../../dist/threads/join.js";
import { sharedPartOf } from "../../dist/threads/shared-settings.js";

/** Gives the first seat's server. Its `reload` reaches both, as it does when both threads call it. */
export function serveFromTwoSeats(options, sticky) {
  const shared = { threads: { count: 2, sticky }, ticketSecret: randomBytes(32) };
  const owner = new HandoffServer(sharedPartOf(settle(options, {})), { ...shared, onReady() {} });
  const welcome = welcomeTo(owner, { ...shared, isRelayed: false });
  let seated = 0;
  const seats = [1, 2].map((seat) =>
    joinCore(settle(options, {}), welcome, {
      askToStop: (closeConnections) => void owner.stop(closeConnections).catch(() => {}),
      onReady({ native }) {
        native.takeSeat(seat);
        if (++seated === 2) coreOf(owner).native.start();
      },
    }),
  );
  const [first, second] = seats;
  const { reload, stop } = HandoffServer.prototype;
  return Object.assign(first, {
    reload: (changes) => seats.map((server) => reload.call(server, changes))[0],
    async stop(closeConnections) {
      coreOf(second).pipe.flush();
      const stopped = seats.map((server) => stop.call(server, closeConnections));
      await Promise.all([...stopped, owner.stop(closeConnections)]);
    },
  });
}
