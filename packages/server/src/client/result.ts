// Makes the Response that the app gets from a call.

import { Body } from "../web/body.js";
import { codingsToUndo } from "../web/codings.js";
import { recordLength } from "../web/fetch-record.js";
import { fastGlobalsInstalled } from "../web/globals.js";
import { type Headers, headersOf, makeImmutable, markFetched } from "../web/headers.js";
import type { NativeResponse } from "../web/native.js";
import { fetchedResponse, type Provenance, ResponseParts } from "../web/response.js";
import type { FieldSource } from "../web/source.js";
import { hasNoBody } from "../web/statuses.js";
import { AnswerBody } from "./answer-body.js";
import { RecordedFields, undecodedFields } from "./answer-head.js";
import type { Call } from "./call.js";
import type { FetchTiming } from "./diagnostics.js";
import { fetchFailed } from "./errors.js";
import type { Plan } from "./plan.js";
import type { Journey } from "./redirects.js";

/** The most content codings that undici allows a response, since each decoder takes memory. */
const MAX_CODINGS = 5;
const NO_CODINGS: string[] = [];

/** Makes the result of a `fetch`. Throws if Node's `fetch` would refuse the response. */
export function resultOf(
  call: Call,
  plan: Plan,
  journey: Journey,
  timing: FetchTiming,
): NativeResponse {
  const { fields } = call.head;
  const { href, hash } = plan.url;
  const encoding = plan.decompresses ? fields.get("content-encoding") : null;
  const layers = encoding?.split(",").length ?? 0;
  if (layers > MAX_CODINGS && hasBody(call, plan))
    throw fetchFailed(
      `too many content-encodings in response: ${layers}, maximum allowed is ${MAX_CODINGS}`,
    );
  const headers = headersOf(plan.decompresses ? new RecordedFields(fields) : fields);
  if (plan.decompresses) markFetched(headers, fields);
  else markUndecoded(headers, fields);
  if (!fastGlobalsInstalled) makeImmutable(headers);
  const provenance: Provenance = {
    type: journey.isCrossOrigin ? "cors" : "basic",
    url: hash === "" && !href.endsWith("#") ? href : href.slice(0, href.indexOf("#")),
    redirected: journey.redirects > 0,
  };
  const codings = encoding === null ? NO_CODINGS : codingsToUndo(encoding);
  return responseOf(call, plan, { headers, codings, provenance, timing });
}

/**
 * Marks `headers` as those of an undecoded response. If the app passes them on with a changed body,
 * their Content-Length is corrected, and their Content-Encoding is left alone.
 */
export function markUndecoded(headers: Headers, fields: FieldSource): void {
  const upstream = undecodedFields(fields);
  markFetched(headers, upstream);
  recordLength(upstream);
}

interface Trimmings {
  headers: Headers;
  codings: string[];
  provenance: Provenance;
  timing?: FetchTiming;
}

export function responseOf(call: Call, plan: Plan, trimmings: Trimmings): NativeResponse {
  const { headers, codings, provenance, timing } = trimmings;
  const parts = new ResponseParts();
  const source = hasBody(call, plan) ? new AnswerBody(call, codings, plan.signal) : undefined;
  parts.status = call.head.status;
  parts.statusText = call.head.statusText;
  parts.headers = headers;
  parts.body = source === undefined ? null : new Body(source);
  call.handOver(timing, source);
  if (source === undefined) call.discard();
  return fetchedResponse(parts, provenance) as unknown as NativeResponse;
}

function hasBody({ head: { status } }: Call, { method }: Plan): boolean {
  return method !== "HEAD" && !hasNoBody(status);
}
