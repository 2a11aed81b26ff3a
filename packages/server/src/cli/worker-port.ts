// The port that a primary binds for its workers. crates/engine/src/shared_port.rs says why the
// primary keeps the sockets.

import { isDeepStrictEqual } from "node:util";
import { loadAddon, type NativePort } from "../addon.js";
import { invalidOption, listenError } from "../errors.js";
import { FIRST_PORT_FD, type PortSockets, type WorkerPlace } from "./channel.js";

/**
 * How many other workers' sockets each worker also watches. Every client wakes that many extra
 * workers, so the number stays small however many workers there are.
 */
const MAX_NEIGHBOURS = 2;

/**
 * The primary's hold on the sockets of every seat, which outlive the workers that inherit them. The
 * sockets are bound when the first worker has said where its app listens.
 */
export class WorkerPort {
  readonly #native: NativePort;
  readonly #seats: number;
  readonly #isSticky: boolean;
  #bound: { place: WorkerPlace; address: { address: string; port: number } } | undefined;

  constructor(seats: number, isSticky: boolean) {
    this.#native = new (loadAddon().NativePort)(seats);
    this.#seats = seats;
    this.#isSticky = isSticky;
  }

  /**
   * Returns the descriptors that the worker in `seat` must inherit, and their numbers in that
   * worker.
   */
  socketsOf(seat: number): { descriptors: number[]; inherited: PortSockets } {
    const native = this.#native;
    const length = this.#isSticky ? 0 : Math.min(MAX_NEIGHBOURS, this.#seats - 1);
    const others = Array.from({ length }, (_, step) =>
      native.tcpSockets((seat + step) % this.#seats),
    );
    const groups = [native.tcpSockets(seat - 1), native.udpSockets(seat - 1), others.flat()];
    let next = FIRST_PORT_FD;
    const [tcp, udp, neighbours] = groups.map((group) => group.map(() => next++));
    return { descriptors: groups.flat(), inherited: { tcp, udp, neighbours } };
  }

  /**
   * Binds the first worker's `place`, and returns the bound address. With `mustMatch`, a later
   * place that differs is an error.
   */
  bind(place: WorkerPlace, mustMatch: boolean): { address: string; port: number } {
    if (this.#isSticky && place.reusePort)
      throw invalidOption("--sticky needs the port to itself, so it does not go with reusePort");
    try {
      this.#bound ??= { place, address: this.#native.bind(place, place.http3, this.#isSticky) };
    } catch (cause) {
      throw listenError(cause as Error, place);
    }
    const first = this.#bound.place;
    const changed = (Object.keys(place) as (keyof WorkerPlace)[]).filter(
      (name) => !isDeepStrictEqual(place[name], first[name]),
    );
    if (mustMatch && changed.length > 0)
      throw invalidOption(`${changed.join(", ")} can change only at a restart`);
    return this.#bound.address;
  }

  /** Closes the primary's TCP sockets. That port is free once the workers have closed theirs too. */
  closeTcp(): void {
    this.#native.closeTcp();
  }
}
