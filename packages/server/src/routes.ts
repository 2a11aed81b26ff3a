// Fixed responses, read once and handed to the core.

import { setTimeout } from "node:timers/promises";
import { invalidOption } from "./errors.js";
import { headText, readResponse } from "./exchange/respond.js";
import type { NativeRoute } from "./native.js";
import { consume, toBytes } from "./web/body.js";
import { Headers } from "./web/headers.js";
import { NativeResponse } from "./web/native.js";

/** No connection is accepted until every route's body has been read. */
const READ_SECONDS = 5;

export type FixedRoutes = [path: string, response: Response][];

/** An array is not ours: it is what a Hono app calls its routes. */
export function checkRoutes(routes: unknown): FixedRoutes {
  if (routes === undefined || Array.isArray(routes)) return [];
  if (typeof routes !== "object" || routes === null) {
    throw invalidOption("routes must be an object of paths and Responses");
  }
  return Object.entries(routes).map(([path, response]) => {
    const refuse = (problem: string): Error =>
      invalidOption(`routes: ${JSON.stringify(path)} ${problem}`);
    if (!path.startsWith("/") || /[?#]/.test(path))
      throw refuse("must be a path that starts with /");
    if (/\/[:*]/.test(path)) {
      throw refuse(
        "has a parameter or wildcard, which Bun has and Handoff lacks; match it in fetch",
      );
    }
    if (!(response instanceof NativeResponse)) {
      throw refuse("must be a Response; Bun's route handlers are not supported, so use fetch");
    }
    if (response.bodyUsed) throw refuse("has a body that was already read");
    return [new URL(`http://host${path}`).pathname, response.clone()];
  });
}

export function readRoutes(routes: FixedRoutes): Promise<NativeRoute[]> {
  return Promise.all(
    routes.map(async ([path, response]) => {
      const parts = readResponse(response);
      parts.headers = new Headers(response.headers);
      const tooSlow = setTimeout(READ_SECONDS * 1000, undefined, { ref: false });
      const body = await Promise.race([consume(parts.body, toBytes), tooSlow]);
      if (body === undefined) {
        throw invalidOption(`routes: the body of ${path} did not end within ${READ_SECONDS} s`);
      }
      return { path, status: parts.status, head: Buffer.from(headText(parts), "latin1"), body };
    }),
  );
}
