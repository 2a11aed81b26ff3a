// Makes the log's extra fields from the header values that the core puts in a request's event.

import type { DescribeRequest } from "../log/events.js";
import { type LogField, valuesOf } from "../log/fields.js";
import type { ProxySettings } from "../settings/production.js";
import { addressOf, clientBehindProxies } from "./proxies.js";

/** The response field that gives the core a request's trace id. The core takes it out again. */
export const TRACE_ID_FIELD = "handoff-trace-id";

const REQUEST_FIELDS = [
  "x-request-id",
  "user-agent",
  "traceparent",
  "sentry-trace",
  "x-forwarded-for",
  "forwarded",
];

/** Gives the options by which a core logs these fields. */
export function loggingOf(
  fields: LogField[],
  trustProxy: ProxySettings | undefined,
): { loggedFields?: string[]; describeRequest?: DescribeRequest } {
  if (fields.length === 0) return {};
  const describeRequest: DescribeRequest = ([peerText, ...values]) => {
    const requestField = (name: string): string | undefined => values[REQUEST_FIELDS.indexOf(name)];
    const [ownRequestId, ownTraceId] = values.slice(REQUEST_FIELDS.length);
    const client = (): string | undefined => {
      const [peer, get] = [addressOf(peerText), (name: string) => requestField(name) || null];
      return (trustProxy ? clientBehindProxies(trustProxy, peer, { get }) : { client: peer })
        ?.client?.address;
    };
    return valuesOf(fields, { client, requestField, ownRequestId, ownTraceId });
  };
  return { loggedFields: REQUEST_FIELDS, describeRequest };
}
