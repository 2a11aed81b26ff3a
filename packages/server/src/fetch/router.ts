// JS's half of the routes. The core matches each request to a route, and gives JS its number.

import type { NativeRoute } from "../addon.js";
import type { Route } from "../settings/routes.js";
import { type FixedResponse, readFixedResponse, standIn } from "./fixed-routes.js";

/** A route whose requests JS answers. One with no `handler` goes to the app's `fetch`. */
export interface JsRoute extends Pick<Route, "pattern" | "handler"> {
  /**
   * For each segment up to the last parameter: the parameter's name, or undefined for a literal.
   */
  names: (string | undefined)[];
}

/** Gives the core a new set of routes, in which every JS route is numbered from `mark` up. */
type Install = (routes: NativeRoute[], mark: number) => void;

/**
 * The JS routes of one face, by the numbers that the core knows them by. A replaced route is kept
 * until the core reports that no more requests will name it.
 */
export class Router {
  /** Numbers are never reused, since a request may be on its way when its route is replaced. */
  readonly #routes = new Map<number, JsRoute>();
  #nextNumber = 1;
  #replacements = 0;

  get(number: number): JsRoute | undefined {
    return this.#routes.get(number);
  }

  /**
   * Replaces all routes. The new routes are in force when this returns, so no later answer can
   * overtake them. JS stands in for the fixed responses until their bodies have been read, which is
   * when the promise resolves.
   */
  replace(routes: Route[], install: Install): Promise<void> {
    const responses = routes.map(
      (route) => route.response && readFixedResponse(route, route.response),
    );
    const installWith = (
      responses: (FixedResponse | Promise<FixedResponse> | undefined)[],
    ): void => {
      const mark = this.#nextNumber;
      const list = routes.map((route, index) => this.#toNative(route, responses[index]));
      install(list, mark);
    };
    installWith(responses);
    const own = ++this.#replacements;
    if (!responses.some((fixed) => fixed instanceof Promise)) return Promise.resolve();
    return Promise.all(responses).then((read) => {
      if (own === this.#replacements) installWith(read);
    });
  }

  forgetBelow(mark: number): void {
    for (const number of this.#routes.keys()) if (number < mark) this.#routes.delete(number);
  }

  #toNative(route: Route, fixed: FixedResponse | Promise<FixedResponse> | undefined): NativeRoute {
    const { pattern, methods, folder } = route;
    if (fixed !== undefined && !(fixed instanceof Promise))
      return { pattern, methods, folder, number: 0, response: fixed };
    const handler =
      fixed === undefined ? route.handler : (request: Request) => standIn(request, fixed);
    const segments = pattern.split("/").slice(1);
    const names = segments.map((segment) =>
      segment.startsWith(":") ? segment.slice(1) : undefined,
    );
    names.length = names.findLastIndex(Boolean) + 1;
    this.#routes.set(this.#nextNumber, { pattern, handler, names });
    return { pattern, methods, number: this.#nextNumber++ };
  }
}
