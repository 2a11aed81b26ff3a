// The further fields that a request's line can have, whichever kind of app has answered it.

export const LOG_FIELDS = ["client", "requestId", "userAgent", "traceId"] as const;
export type LogField = (typeof LOG_FIELDS)[number];
export type FieldValues = { [Name in LogField]?: string | null };

/** A client chooses these values, and so must not make lines as long as it likes. */
const MAX_LENGTH = 256;
/** It fits `traceparent` and `sentry-trace`. */
const TRACE_ID = /^(?:[\da-f]{2}-)?([\da-f]{32})-/;

/** What the fields are made from. */
export interface FieldSources {
  client(): string | undefined;
  requestField(lowerName: string): string | undefined;
  /** The `X-Request-Id` of the response, which beats the client's. */
  ownRequestId: string | undefined;
  /** The trace of the request's span, which beats the one that the client has named. */
  ownTraceId: string | undefined;
}

export function valuesOf(fields: LogField[], sources: FieldSources): FieldValues {
  const { requestField } = sources;
  const read: Record<LogField, () => string | undefined> = {
    client: sources.client,
    requestId: () => sources.ownRequestId || requestField("x-request-id"),
    userAgent: () => requestField("user-agent"),
    traceId: () =>
      sources.ownTraceId ||
      TRACE_ID.exec(requestField("traceparent") || requestField("sentry-trace") || "")?.[1],
  };
  return Object.fromEntries(
    fields.map((name) => [name, read[name]()?.slice(0, MAX_LENGTH) || null]),
  );
}
