// The extra fields that a request's log line can have, whichever kind of app has answered it.

export const LOG_FIELDS = ["client", "requestId", "userAgent", "traceId"] as const;
/** The name of an extra field, as the `logFields` option gives it. */
export type LogField = (typeof LOG_FIELDS)[number];
/** The extra fields of one request. A field is null if it was asked for and has no value. */
export type FieldValues = { [Name in LogField]?: string | null };

/**
 * The most characters in a value. A client chooses these values, and must not be able to make a
 * line as long as it likes.
 */
const MAX_LENGTH = 256;
/** Finds the trace id in a `traceparent` or `sentry-trace` header. */
const TRACE_ID = /^(?:[\da-f]{2}-)?([\da-f]{32})-/;

/** The facts about one request from which its extra fields are made. */
export interface FieldSources {
  client(): string | undefined;
  requestField(lowerName: string): string | undefined;
  /** The `X-Request-Id` of the response, which takes precedence over the client's. */
  ownRequestId: string | undefined;
  /**
   * The trace id of the request's span, which takes precedence over the id that the client sent.
   */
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
