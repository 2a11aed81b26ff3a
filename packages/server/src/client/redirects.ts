// What the Fetch standard has a client do with a response before the app sees it.

import { REDIRECT_STATUSES } from "../web/statuses.js";
import type { AnswerHead } from "./answer-head.js";
import { fetchFailed } from "./errors.js";
import type { Plan } from "./plan.js";
import { canBeSentAgain } from "./request-body.js";

const MAX_REDIRECTS = 20;
const BODY_FIELDS = ["content-encoding", "content-language", "content-location", "content-type"];
const CREDENTIAL_FIELDS = ["authorization", "proxy-authorization", "cookie"];

/** Follows one `fetch` through its redirects and retries, and enforces their limits. */
export class Journey {
  redirects = 0;
  /** Whether a redirect has left the first origin. */
  isCrossOrigin = false;
  #wasMisdirected = false;

  /** Returns true if `plan` is now the next request to send. Throws if the `fetch` must fail. */
  goesOn(plan: Plan, { status, fields }: AnswerHead): boolean {
    if (status < 301) return false;
    if (status === 407) throw fetchFailed("");
    // A 421 says that the server has not acted on the request, so it is safe to send again.
    if (status === 421 && !this.#wasMisdirected && canBeSentAgain(plan)) {
      this.#wasMisdirected = true;
      return true;
    }
    if (!REDIRECT_STATUSES.includes(status) || plan.redirect === "manual") return false;
    if (plan.redirect === "error") throw fetchFailed("unexpected redirect");
    const location = fields.get("location");
    if (location !== null) this.#redirect(plan, status, resolve(location, plan.url));
    return location !== null;
  }

  #redirect(plan: Plan, status: number, url: URL): void {
    if (url.protocol !== "http:" && url.protocol !== "https:")
      throw fetchFailed("URL scheme must be a HTTP(S) scheme");
    if (this.redirects++ === MAX_REDIRECTS) throw fetchFailed("redirect count exceeded");
    if (url.username || url.password)
      throw fetchFailed('cross origin not allowed for request mode "cors"');
    if (status !== 303 && !canBeSentAgain(plan)) throw fetchFailed("");
    const { method } = plan;
    if (
      status === 303 ? method !== "GET" && method !== "HEAD" : status < 303 && method === "POST"
    ) {
      [plan.method, plan.body, plan.length] = ["GET", undefined, undefined];
      for (const name of BODY_FIELDS) plan.fields.delete(name);
    }
    if (url.origin !== plan.origin) {
      this.isCrossOrigin = true;
      for (const name of CREDENTIAL_FIELDS) plan.fields.delete(name);
    }
    plan.goTo(url);
    this.#wasMisdirected = false;
  }
}

/** Resolves a Location, whose bytes are read as UTF-8 since servers send that unescaped. */
function resolve(location: string, base: URL): URL {
  try {
    return new URL(Buffer.from(location, "latin1").toString(), base);
  } catch (error) {
    throw fetchFailed(error);
  }
}
