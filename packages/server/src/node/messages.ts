// Makes a server's requests and responses in a way that V8 is quick at. They are still built by
// Node's constructors.

import { IncomingMessage, ServerResponse } from "node:http";
import { type NetServer, symbolOf } from "./internals.js";

type Construct = (this: object, first: unknown, second: unknown) => void;
type Roomy = { _: number };

/**
 * Gives a server constructors whose objects have room for all their fields.
 *
 * V8 sizes an object by the fields that its constructor's own text assigns, and Node's constructors
 * leave most fields to their base classes. The rest go to a store that is copied as it grows, or to
 * a hash table. So these constructors have assignments that never run.
 */
export function useRoomyMessages(server: NetServer): void {
  const [initRequest, initResponse] = [IncomingMessage, ServerResponse] as unknown as Construct[];

  function Request(this: Roomy, socket: unknown, options: unknown, never?: true): void {
    if (never) {
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
    }
    initRequest.call(this, socket, options);
  }

  function Response(this: Roomy, request: unknown, options: unknown, never?: true): void {
    if (never) {
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
      this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = this._ = 0;
    }
    initResponse.call(this, request, options);
  }

  // Express sets each message's prototype to its app's, which gives every message a shape of its
  // own. If the messages are made with that prototype, Express's change does nothing.
  const listeners = server.listeners("request") as { request?: object; response?: object }[];
  const app = listeners.length === 1 ? listeners[0] : {};
  for (const [Base, name, Ours, prototype] of [
    [IncomingMessage, "IncomingMessage", Request, app.request],
    [ServerResponse, "ServerResponse", Response, app.response],
  ] as const) {
    const key = symbolOf(server, name);
    if (Reflect.get(server, key) !== Base) continue;
    Ours.prototype = prototype instanceof Base ? prototype : Base.prototype;
    Object.defineProperty(Ours, "name", { value: name });
    Reflect.set(server, key, Ours);
  }
}
