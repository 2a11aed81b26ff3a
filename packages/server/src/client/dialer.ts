// Opens a call's socket with node:net, and gives it to the core. So the lookup, the choice between
// IPv6 and IPv4, the permission and each error are Node's own.

import net from "node:net";
import type { Core } from "../core/core.js";
import { withoutBrackets } from "../settings/checks.js";
import { connectTimeout, Undelivered } from "./errors.js";
import type { Plan } from "./plan.js";
import { clientTlsOf } from "./trust.js";

/** The socket options that undici uses. */
const SOCKET_OPTIONS = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 60_000 };

/** What `dial` needs of a call: its id in the core, and a way to fail it. */
export interface DialingCall {
  readonly slot: number;
  readonly generation: number;
  fail(cause: unknown): void;
}

/** The name that the upstream's certificate must have. */
export function serverNameOf({ url, connection }: Plan): string {
  return connection.serverName ?? withoutBrackets(url.hostname);
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === "https:" ? 443 : 80));
}

/**
 * Connects to the plan's upstream, and has the core adopt the connection. Destroying the returned
 * socket stops the attempt.
 */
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

/**
 * Makes the error for a connect timeout. `socket` is undefined if the call has been waiting for
 * another call's connection.
 */
export function timeoutOf({ url }: Plan, socket: net.Socket | undefined): Error {
  const attempted = socket?.autoSelectFamilyAttemptedAddresses;
  return connectTimeout(attempted ?? `${url.hostname}:${portOf(url)}`);
}
