// Puts a class of servers on the core: this package's subclasses, and under the preload Node's own
// classes.

import { Server } from "node:http";
import type { ServerOptions } from "node:https";
import { Server as NetServerClass } from "node:net";
import { Server as TlsServer } from "node:tls";
import type { HandoffOptions, NodeServerStats } from "../api/node.js";
import type { Handoff } from "../api/server.js";
import { defineMethod } from "../web/define.js";
import { Binding } from "./binding.js";
import type { NetServer } from "./internals.js";
import { revealPlainRequest } from "./parsing.js";

/** Node uses this same function for https servers. */
const { closeIdleConnections } = Server.prototype;

const bindings = new WeakMap<object, Binding>();

/** Puts a server on the core. `options` count only at the first call for that server. */
export function bind(server: Server, isPreloaded: boolean, options?: unknown): void {
  const handoff = (options as HandoffOptions | undefined)?.handoff;
  if (!bindings.has(server))
    bindings.set(server, new Binding(server as NetServer, handoff, isPreloaded));
}

/** Adds to a server class's prototype the members that bind its servers to a core. */
export function putOnCore(prototype: object, isPreloaded: boolean): void {
  const bindingOf = (server: Server, options?: unknown): Binding => {
    bind(server, isPreloaded, options);
    return bindings.get(server) as Binding;
  };
  const members: ThisType<Server> & Record<string, unknown> = {
    _listen2(...values: unknown[]): void {
      const binding = bindingOf(this);
      (NetServerClass.prototype as NetServer)._listen2.apply(this, values);
      binding.takeConnections();
    },
    closeIdleConnections(): void {
      revealPlainRequest();
      closeIdleConnections.call(this);
    },
    stats(): NodeServerStats {
      return bindingOf(this).stats();
    },
  };
  const tlsMembers: typeof members = {
    // The constructor calls this too, with all of its options.
    setSecureContext(options: ServerOptions): void {
      TlsServer.prototype.setSecureContext.call(this, options);
      bindingOf(this, options).tls.setSecureContext(options);
    },
    addContext(hostname: string, options: ServerOptions): void {
      TlsServer.prototype.addContext.call(this, hostname, options);
      bindingOf(this).tls.addContext(hostname, options);
    },
    // Servers that share ticket keys must resume each other's sessions, which takes OpenSSL.
    getTicketKeys(): Buffer {
      bindingOf(this).tls.leaveToOpenSsl("getTicketKeys()");
      return TlsServer.prototype.getTicketKeys.call(this);
    },
    setTicketKeys(keys: Buffer): void {
      bindingOf(this).tls.leaveToOpenSsl("setTicketKeys()");
      TlsServer.prototype.setTicketKeys.call(this, keys);
    },
  };
  const all = { ...members, ...(prototype instanceof TlsServer && tlsMembers) };
  for (const [name, value] of Object.entries(all)) defineMethod(prototype, name, value);
  Object.defineProperty(prototype, "handoff", {
    get(this: Server): Handoff | undefined {
      return this === prototype ? undefined : bindingOf(this).handoff;
    },
    configurable: true,
  });
}
