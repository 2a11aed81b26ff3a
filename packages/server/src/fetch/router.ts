// JS's half of the routes. The core finds each request's, and gives its number.

import type { NativeRoute } from "../addon.js";
import type { Route } from "../settings/routes.js";
import { readAnswer } from "./fixed-routes.js";

export interface JsRoute extends Pick<Route, "pattern" | "handler"> {
  /** For each segment up to the last parameter: its name, if it is one. */
  names: (string | undefined)[];
}

export class Router {
  /** A request may be on its way when its route is replaced, so numbers are never used again. */
  readonly #routes = new Map<number, JsRoute>();
  #nextNumber = 1;

  /** Numbers from this one on are yet to be given. */
  get mark(): number {
    return this.#nextNumber;
  }

  get(number: number): JsRoute | undefined {
    return this.#routes.get(number);
  }

  /** Gives the routes as the core takes them, once the bodies of the fixed ones have been read. */
  add(routes: Route[]): Promise<NativeRoute[]> {
    const toNative = async (route: Route): Promise<NativeRoute> => {
      const { pattern, methods, folder, handler } = route;
      if (route.response !== undefined)
        return {
          pattern,
          methods,
          folder,
          number: 0,
          response: await readAnswer(route, route.response),
        };
      const segments = pattern.split("/").slice(1);
      const names = segments.map((segment) =>
        segment.startsWith(":") ? segment.slice(1) : undefined,
      );
      names.length = names.findLastIndex(Boolean) + 1;
      this.#routes.set(this.#nextNumber, { pattern, handler, names });
      return { pattern, methods, number: this.#nextNumber++ };
    };
    return Promise.all(routes.map(toNative));
  }

  forgetBelow(mark: number): void {
    for (const number of this.#routes.keys()) if (number < mark) this.#routes.delete(number);
  }
}
