// What makes a class of servers ours: our own subclasses, and under the preload Node's classes.

import type { Server } from "node:http";
import type { ServerOptions } from "node:https";
import { Server as NetServerClass } from "node:net";
import { Server as TlsServer } from "node:tls";
import type { HandoffOptions, NodeServerStats } from "../api/node.js";
import type { Handoff } from "../api/server.js";
import { Binding } from "./binding.js";
import type { NetServer } from "./internals.js";

const bindings = new WeakMap<object, Binding>();

/** `options` count only at the first call for a server. */
export function bindingOf(server: Server, isOptional: boolean, options?: unknown): Binding {
  const binding =
    bindings.get(server) ??
    new Binding(server as NetServer, (options as HandoffOptions | undefined)?.handoff, isOptional);
  bindings.set(server, binding);
  return binding;
}

export function putOnCore(prototype: object, isOptional: boolean): void {
  const members: ThisType<Server> & Record<string, unknown> = {
    _listen2(...values: unknown[]): void {
      const binding = bindingOf(this, isOptional);
      (NetServerClass.prototype as NetServer)._listen2.apply(this, values);
      binding.takeConnections();
    },
    stats(): NodeServerStats {
      return bindingOf(this, isOptional).stats();
    },
  };
  const tlsMembers: typeof members = {
    // The constructor calls this too, with all of its options.
    setSecureContext(options: ServerOptions): void {
      TlsServer.prototype.setSecureContext.call(this, options);
      bindingOf(this, isOptional, options).useTlsOptions(options);
    },
    addContext(hostname: string, options: ServerOptions): void {
      TlsServer.prototype.addContext.call(this, hostname, options);
      bindingOf(this, isOptional).addHost(hostname, options);
    },
    setTicketKeys(keys: Buffer): void {
      bindingOf(this, isOptional).refuse("setTicketKeys()");
      TlsServer.prototype.setTicketKeys.call(this, keys);
    },
  };
  const all = { ...members, ...(prototype instanceof TlsServer && tlsMembers) };
  for (const [name, value] of Object.entries(all))
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  Object.defineProperty(prototype, "handoff", {
    get(this: Server): Handoff | undefined {
      return this === prototype ? undefined : bindingOf(this, isOptional).handoff;
    },
    configurable: true,
  });
}
