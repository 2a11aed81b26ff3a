// The errors of Node's `fetch`, which apps tell apart by their `cause` and its `code`.

import { getSystemErrorName } from "node:util";
import { Failure } from "../wire/layout.js";
import { UNDICI_VERSION } from "./node-defaults.js";

const HTTP2_ERRORS = `NO_ERROR PROTOCOL_ERROR INTERNAL_ERROR FLOW_CONTROL_ERROR SETTINGS_TIMEOUT
  STREAM_CLOSED FRAME_SIZE_ERROR REFUSED_STREAM CANCEL COMPRESSION_ERROR CONNECT_ERROR
  ENHANCE_YOUR_CALM INADEQUATE_SECURITY HTTP_1_1_REQUIRED`.split(/\s+/);

/**
 * The core could not deliver a request, and the upstream has seen none of it. Node's `fetch` may
 * still be able to deliver it.
 */
export class Undelivered extends Error {}

export function fetchFailed(cause: unknown): TypeError {
  return new TypeError("fetch failed", {
    cause: typeof cause === "string" ? new Error(cause) : cause,
  });
}

/** Makes the error for a body that fails after the app has been given the response's head. */
export function terminated(cause: unknown): TypeError {
  return new TypeError("terminated", { cause });
}

export function lengthMismatch(): Error {
  return undiciError(
    "RequestContentLengthMismatchError",
    "UND_ERR_REQ_CONTENT_LENGTH_MISMATCH",
    "Request body length does not match content-length header",
  );
}

/** `attempted` is the address that was tried, or a list of them. */
export function connectTimeout(attempted: string | string[]): Error {
  const places = Array.isArray(attempted)
    ? `addresses: ${attempted.join(", ")}`
    : `address: ${attempted}`;
  const message = `Connect Timeout Error (attempted ${places}, timeout: 10000ms)`;
  return undiciError("ConnectTimeoutError", "UND_ERR_CONNECT_TIMEOUT", message);
}

/** What the head of a failed response had said, which decides the error for an early close. */
export interface Progress {
  /** Whether the response has a Content-Length. */
  hasLength: boolean;
  /** Whether the response's Connection field says `close`. */
  closes: boolean;
}

/** Turns a `Failure` message into the `cause` that Node's `fetch` would give. */
export function causeOf(
  failure: number,
  text: string,
  body: Uint8Array,
  response?: Progress,
): Error {
  switch (failure) {
    case Failure.Undelivered:
      return new Undelivered(text);
    case Failure.HeadTimeout:
      return undiciError("HeadersTimeoutError", "UND_ERR_HEADERS_TIMEOUT", "Headers Timeout Error");
    case Failure.BodyTimeout:
      return undiciError("BodyTimeoutError", "UND_ERR_BODY_TIMEOUT", "Body Timeout Error");
    case Failure.HeadTooLarge:
      return undiciError(
        "HeadersOverflowError",
        "UND_ERR_HEADERS_OVERFLOW",
        "Headers Overflow Error",
      );
    case Failure.Closed:
      if (!response?.closes || !response.hasLength) return socketError("other side closed");
      return undiciError(
        "ResponseContentLengthMismatchError",
        "UND_ERR_RES_CONTENT_LENGTH_MISMATCH",
        "Response body length does not match content-length header",
      );
    case Failure.System:
      return systemError(Number(text));
    case Failure.MalformedHead:
      return parserError(body);
    case Failure.MalformedBody:
      return parserError(Buffer.from("HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n?"));
    case Failure.UnexpectedStatus:
      return socketError(text === "101" ? "bad upgrade" : "bad response");
    case Failure.StreamReset: {
      const message = `Stream closed with error code NGHTTP2_${HTTP2_ERRORS[Number(text)] ?? text}`;
      return Object.assign(new Error(message), { code: "ERR_HTTP2_STREAM_ERROR" });
    }
    case Failure.GoAway:
      return socketError(`HTTP/2: "GOAWAY" frame received with code ${text}`);
    case Failure.Tls:
      return Object.assign(new Error(text), { code: "EPROTO" });
    default:
      return new DOMException("The operation was aborted.", "AbortError");
  }
}

/**
 * Makes an error that passes for undici's. Its classes recognise their instances by symbols,
 * whichever copy of undici has made them.
 */
function undiciError(name: string, code: string, message: string): Error {
  const error = Object.assign(new Error(message), { name, code });
  for (const mark of ["UND_ERR", code])
    Object.defineProperty(error, Symbol.for(`undici.error.${mark}`), { value: true });
  return error;
}

function socketError(message: string): Error {
  return undiciError("SocketError", "UND_ERR_SOCKET", message);
}

function systemError(number: number): Error {
  const [errno, code] = [-number, number > 0 ? getSystemErrorName(-number) : "EIO"];
  const syscall = code === "EPIPE" ? "write" : "read";
  return Object.assign(new Error(`${syscall} ${code}`), { errno, code, syscall });
}

/**
 * Makes the error for a malformed response. hyper does not name the fault in llhttp's terms, so
 * Node's llhttp parses the bytes again.
 */
function parserError(bytes: Uint8Array): Error {
  const { HTTPParser } = process.getBuiltinModule("_http_common") as { HTTPParser: ParserClass };
  const parser = new HTTPParser();
  parser.initialize(HTTPParser.RESPONSE, {});
  const { code, reason = "Invalid head" } = Object(parser.execute(bytes));
  parser.close();
  const error = new Error(`Response does not match the HTTP/1.1 protocol (${reason})`);
  return Object.assign(error, {
    name: "HTTPParserError",
    code: UNDICI_VERSION < 7 ? code : undefined,
  });
}

interface ParserClass {
  RESPONSE: number;
  new (): {
    initialize(type: number, resource: object): void;
    execute(bytes: Uint8Array): number | Error;
    close(): void;
  };
}
