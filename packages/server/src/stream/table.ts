// Routes each of the core's messages: to its stream, or to the face if it opens one.

import type { Payload, Pipe, Receiver } from "handoff-pipe";
import { AbortReason, Kind, Release } from "../wire/layout.js";
import type { Backlog } from "./backlog.js";
import { Stream, type StreamOwner } from "./stream.js";
import type { Watcher } from "./watcher.js";

/** What gives the core's messages an API, as `fetch` does. crates/wire describes the arguments. */
export interface Face {
  /** Returning true lets promise jobs run before the pipe's next message. */
  onRequest(stream: Stream, flags: number, value: number, text: string, body: Payload): boolean;
  /** No later request has a route whose number is below `mark`. */
  onRerouted?(mark: number): void;
  /** These three are for tunnels. The last two are also for clients that have a certificate. */
  onTunnel?(stream: Stream, connection: number): void;
  onOpen?(connection: number, generation: number, text: string): void;
  onClose?(connection: number, fault: string): void;
}

/** Takes the messages that are about the server as a whole. */
export interface ServerEvents {
  onLog(): void;
  onIdle(): void;
  onStopped(): void;
  flushWebSockets: StreamOwner["flushWebSockets"];
}

export class StreamTable implements Receiver, StreamOwner {
  readonly pipe: Pipe;
  readonly flushWebSockets: StreamOwner["flushWebSockets"];
  readonly #face: Face;
  readonly #events: ServerEvents;
  /** By slot. A stream that is over as soon as it is opened never gets here. */
  readonly #open: (Stream | undefined)[] = [];

  constructor(
    face: Face,
    events: ServerEvents,
    readonly now: () => number,
    readonly watcher: Watcher | undefined,
    readonly backlog: Backlog,
    openPipe: (receiver: Receiver) => Pipe,
  ) {
    this.#face = face;
    this.#events = events;
    this.flushWebSockets = events.flushWebSockets;
    this.pipe = openPipe(this);
    backlog.attach(this.pipe, this);
  }

  receive(
    kind: number,
    flags: number,
    slot: number,
    generation: number,
    value: number,
    text: string,
    body: Payload,
  ): boolean {
    if (this.backlog.holdsBack(kind, flags, slot, generation, value, text, body)) return false;
    switch (kind) {
      case Kind.Request: {
        const stream = new Stream(this, slot, generation, flags, text);
        this.watcher?.enter(stream.activity);
        const wantsPause = this.#face.onRequest(stream, flags, value, text, body);
        this.watcher?.leave();
        if (!stream.isOver) this.#keep(stream);
        stream.reserveForAnswer();
        return wantsPause;
      }
      case Kind.Tunnel:
        this.#face.onTunnel?.(this.#keep(new Stream(this, slot, generation, flags, "")), value);
        return true;
      case Kind.Open:
        this.#face.onOpen?.(slot, generation, text);
        return true;
      case Kind.Close:
        this.#face.onClose?.(slot, text);
        return true;
      case Kind.Rerouted:
        this.#face.onRerouted?.(value);
        return false;
      case Kind.Log:
        this.#events.onLog();
        return false;
      case Kind.Idle:
        this.#events.onIdle();
        return false;
      case Kind.Stopped:
        this.#events.onStopped();
        return false;
    }
    if (kind === Kind.Abort && value === AbortReason.InvalidResponse) {
      // Here, since a response that was sent whole has no stream left to tell.
      console.error("The response has a header that HTTP cannot carry");
    }
    const stream = this.#open[slot];
    if (stream?.generation === generation) {
      // This turn of the pipe may have been scheduled by another request.
      this.watcher?.enter(stream.activity);
      const wantsPause = stream.receive(kind, flags, value, text, body);
      this.watcher?.leave();
      return wantsPause;
    }
    if (kind === Kind.Abort)
      this.pipe.send(Kind.Release, 0, slot, generation, Release.Done, "", "");
    return false;
  }

  forget(stream: Stream): void {
    const { slot } = stream;
    if (slot < this.#open.length && this.#open[slot] === stream) this.#open[slot] = undefined;
  }

  /** For when the core is gone. */
  abortAll(): void {
    this.backlog.close();
    for (const stream of this.#open)
      stream?.receive(Kind.Abort, 0, AbortReason.Disconnected, "", "");
  }

  #keep(stream: Stream): Stream {
    // A gap would make V8 use a slower kind of array.
    while (this.#open.length < stream.slot) this.#open.push(undefined);
    this.#open[stream.slot] = stream;
    return stream;
  }
}
