// What a route's function gets: a request with `params` and `cookies`.

import { unescape as percentDecode } from "node:querystring";
import { Body } from "../web/body.js";
import { CookieMap } from "../web/cookies.js";
import { defineMethod } from "../web/define.js";
import { fastGlobalsInstalled } from "../web/globals.js";
import { nativeRequest } from "../web/native-request.js";
import { Request as FastRequest, IncomingRequest } from "../web/request.js";
import { contextOf, type RequestContext } from "./context.js";

type Params = Record<string, string>;

const COOKIES: PropertyDescriptor & ThisType<Request> = {
  get(): CookieMap {
    const context = contextOf(this) as RequestContext;
    context.cookies ??= new CookieMap(context.fields.get("cookie") ?? "");
    return context.cookies;
  },
  // A router that is mounted on a route may assign its own `cookies`.
  set(value: unknown): void {
    defineMethod(this, "cookies", value);
  },
  configurable: true,
};

class RoutedRequest extends IncomingRequest {
  params: Params;

  constructor(context: RequestContext, params: Params) {
    super(context, context.body === undefined ? null : new Body(context.body));
    this.params = params;
  }
}
Object.defineProperties(RoutedRequest.prototype, {
  cookies: COOKIES,
  constructor: { value: FastRequest },
  clone: { value: cloneRouted, writable: true, configurable: true },
});

/**
 * Makes the request for a route's handler. `names` has an entry for each segment of the pattern,
 * which is the parameter's name if the segment is a parameter.
 */
export function routedRequest(context: RequestContext, names: (string | undefined)[]): Request {
  const params = paramsOf(context.url, names);
  if (!fastGlobalsInstalled) return withRoute(nativeRequest(context), params);
  return new RoutedRequest(context, params) as unknown as Request;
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
