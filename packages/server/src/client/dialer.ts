// Opens a call's socket with node:net, and gives it to the core. So the lookup, the choice between
// IPv6 and IPv4, the permission and each error are Node's own.

import net from "node:net";
import type { Core } from "../core/core.js";
import { withoutBrackets } from "../settings/checks.js";
import { connectTimeout, Undelivered } from "./errors.js";
import type { Plan } from "./plan.js";
import { clientTlsOf } from "./trust.js";

/** As in undici. */
const SOCKET_OPTIONS = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 60_000 };

export interface DialingCall {
  readonly slot: number;
  readonly generation: number;
  fail(cause: unknown): void;
}

/** The name that the upstream's certificate must have. */
export function serverNameOf({ url, connection }: Plan): string {
  return connection.serverName ?? withoutBrackets(url.hostname);
}

function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === "https:" ? 443 : 80));
}

/** Destroying the socket stops the attempt. */
export function dial(core: Core, plan: Plan, call: DialingCall): net.Socket {
  const { url, connection } = plan;
  const place = connection.unix
    ? { path: connection.unix }
    : { host: withoutBrackets(url.hostname), port: portOf(url), ...SOCKET_OPTIONS };
  const socket = net.connect(place);
  socket.on("error", (error) => call.fail(error));
  return socket.once("connect", () => {
    try {
      const connected = {
        slot: call.slot,
        generation: call.generation,
        descriptor: Reflect.get(socket, "_handle").fd,
        serverName: serverNameOf(plan),
        protocols: connection.protocols,
        maxHeaderSize: process.getBuiltinModule("node:http").maxHeaderSize,
      };
      const tls = plan.isSecure ? clientTlsOf(connection.credentials) : undefined;
      core.native.adoptConnection(connected, tls);
    } catch (cause) {
      call.fail(new Undelivered((cause as Error).message, { cause }));
    }
    socket.destroy();
  });
}

/** There is no socket if the call has been waiting for another's. */
export function timeoutOf({ url }: Plan, socket: net.Socket | undefined): Error {
  const attempted = socket?.autoSelectFamilyAttemptedAddresses;
  return connectTimeout(attempted ?? `${url.hostname}:${portOf(url)}`);
}
