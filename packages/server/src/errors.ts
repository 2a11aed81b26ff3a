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

/** Gives a failure to bind the `code` that node:net would, such as EADDRINUSE. */
export function listenError(
  cause: { message: string; code?: string },
  hostname: string,
  port: number,
): Error {
  if (cause.code === "TLS") return tlsError(cause);
  const [code, reason] = getSystemErrorMap().get(-Number(cause.code)) ?? [
    "ERR_HANDOFF_LISTEN",
    cause.message,
  ];
  return new HandoffError(code, `cannot listen on ${hostname} port ${port}: ${reason} (${code})`);
}
