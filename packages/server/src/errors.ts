// The errors that Handoff itself throws. Each has a `code`, as Node's errors do.

import { getSystemErrorMap } from "node:util";

/** An error whose message is all that a user needs, so the command line prints no stack for it. */
export class HandoffError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function invalidOption(message: string): HandoffError {
  return new HandoffError("ERR_HANDOFF_INVALID_OPTION", message);
}

export function tlsError(cause: { message: string }): HandoffError {
  return new HandoffError("ERR_HANDOFF_TLS", `tls: ${cause.message}`);
}

/**
 * Returns the error for a failed bind, with the `code` that node:net would use, such as EADDRINUSE.
 */
export function listenError(
  cause: { message: string; code?: string },
  {
    hostname,
    port,
    http3,
    unix,
  }: { hostname: string; port: number; http3?: unknown; unix?: string },
): Error {
  // The addon gives a system error's number, and a failed lookup's name.
  const [code, reason] = getSystemErrorMap().get(-Number(cause.code)) ?? [
    cause.code?.startsWith("E") ? cause.code : "ERR_HANDOFF_LISTEN",
    cause.message,
  ];
  const place = unix
    ? JSON.stringify(unix)
    : `${hostname} port ${port}${http3 ? ", in TCP and UDP" : ""}`;
  return new HandoffError(code, `cannot listen on ${place}: ${reason} (${code})`);
}
