// What a route's function gets: a request with `params` and `cookies`.

import { unescape as percentDecode } from "node:querystring";
import { Body } from "../web/body.js";
import { CookieMap } from "../web/cookies.js";
import { fastGlobalsInstalled } from "../web/globals.js";
import { defineMethod, nativeRequest } from "../web/native-request.js";
import { Request as FastRequest, IncomingRequest } from "../web/request.js";
import { type Exchange, exchangeOf } from "./exchange.js";

type Params = Record<string, string>;

const COOKIES: PropertyDescriptor & ThisType<Request> = {
  get(): CookieMap {
    const { extras, fields } = exchangeOf(this) as Exchange;
    extras.cookies ??= new CookieMap(fields.get("cookie") ?? "");
    return extras.cookies;
  },
  // A router that is mounted on a route may put its own there.
  set(value: unknown): void {
    defineMethod(this, "cookies", value);
  },
  configurable: true,
};

class RoutedRequest extends IncomingRequest {
  params: Params;

  constructor(exchange: Exchange, params: Params) {
    super(exchange, exchange.body === undefined ? null : new Body(exchange.body));
    this.params = params;
  }
}
Object.defineProperties(RoutedRequest.prototype, {
  cookies: COOKIES,
  constructor: { value: FastRequest },
  clone: { value: cloneRouted, writable: true, configurable: true },
});

/** `names` has an entry for each segment of the pattern, which is a name if that is a parameter. */
export function routedRequest(exchange: Exchange, names: (string | undefined)[]): Request {
  const params = paramsOf(exchange.url, names);
  if (!fastGlobalsInstalled) return withRoute(nativeRequest(exchange), params);
  return new RoutedRequest(exchange, params) as unknown as Request;
}

function withRoute(request: Request, params: Params): Request {
  defineMethod(request, "clone", cloneRouted);
  return Object.defineProperty(Object.assign(request, { params }), "cookies", COOKIES);
}

function cloneRouted(this: Request & { params: Params }): Request {
  const { clone } =
    this instanceof RoutedRequest ? FastRequest.prototype : Object.getPrototypeOf(this);
  return withRoute(clone.call(this), { ...this.params });
}

function paramsOf(url: string, names: (string | undefined)[]): Params {
  const params: Params = {};
  if (names.length === 0) return params;
  const query = url.indexOf("?");
  const pathEnd = query < 0 ? url.length : query;
  let start = url.indexOf("/", "https://".length) + 1;
  for (const name of names) {
    const slash = url.indexOf("/", start);
    const end = slash < 0 || slash > pathEnd ? pathEnd : slash;
    if (name !== undefined) {
      const text = url.slice(start, end);
      params[name] = text.includes("%") ? percentDecode(text) : text;
    }
    start = end + 1;
  }
  return params;
}
