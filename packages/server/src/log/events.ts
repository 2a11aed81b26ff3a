// The log's events: how the core's text is read, and how each is shown as a line.

import type { LogFormat } from "../api/server.js";
import { type FieldValues, LOG_FIELDS } from "./fields.js";

export const LOG_FORMATS: LogFormat[] = ["text", "json"];

/**
 * The content of a log event: a connection that has opened or closed, or a request that has ended.
 */
export type Details =
  | { event: "open"; peer: string; alpn: string | null; handshake: string | null }
  | {
      event: "close";
      peer: string;
      alpn: string | null;
      requests: number;
      ms: number;
      error: string | null;
    }
  | (FieldValues & {
      event: "request";
      protocol: string;
      method: string;
      path: string;
      status: number | null;
      bytesReceived: number;
      bytesSent: number;
      ms: number;
      complete: boolean;
    });

/**
 * Returns a request's extra log fields, from the texts that follow its target in the core's event.
 */
export type DescribeRequest = (texts: string[]) => FieldValues;

/** One event of the access log. `time` is in milliseconds since 1970, with a fraction. */
export type LogEvent = { time: number; connection: number } & Details;

function parseDetails(event: string, fields: string[], describeRequest?: DescribeRequest): Details {
  if (event === "open") {
    const [peer, alpn, handshake] = fields;
    return { event, peer, alpn: alpn || null, handshake: handshake || null };
  }
  if (event === "close") {
    const [peer, alpn, requests, micros, error] = fields;
    const ms = Number(micros) / 1000;
    return {
      event,
      peer,
      alpn: alpn || null,
      requests: Number(requests),
      ms,
      error: error || null,
    };
  }
  const [protocol, method, status, received, sent, micros, whole, target, ...texts] = fields;
  return {
    event: "request",
    protocol,
    method,
    path: visibleTarget(target),
    status: Number(status) || null,
    bytesReceived: Number(received),
    bytesSent: Number(sent),
    ms: Number(micros) / 1000,
    complete: whole === "true",
    ...describeRequest?.(texts),
  };
}

function describe(details: Details): string {
  if (details.event === "request") {
    const { protocol, method, path, status, bytesReceived, bytesSent, ms, complete } = details;
    const outcome = `${status ?? "-"} in=${bytesReceived} out=${bytesSent} ${ms}ms`;
    const further = LOG_FIELDS.map((name) =>
      details[name] ? ` ${name}=${quoted(details[name])}` : "",
    );
    return `${protocol} ${method} ${path} ${outcome}${complete ? "" : " incomplete"}${further.join("")}`;
  }
  const peer = `${details.peer} alpn=${details.alpn ?? "none"}`;
  if (details.event === "open")
    return details.handshake ? `${peer} handshake=${details.handshake}` : peer;
  const cause = details.error ? ` error=${JSON.stringify(details.error)}` : "";
  return `${peer} requests=${details.requests} ${details.ms}ms${cause}`;
}

function quoted(value: string): string {
  return /^[\w.:/-]+$/.test(value) ? value : `"${value.replace(/[^ !#-~]/g, escapeByte)}"`;
}

/**
 * Escapes a request's target. It is the client's own bytes, which must not break a line or control
 * a terminal.
 */
export function visibleTarget(target: string): string {
  return target.replace(/[^!-~]/g, escapeByte);
}

export function escapeByte(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
}

/**
 * Parses the core's events. Each has a line for each field and ends with a NUL, as
 * crates/core/src/server/log.rs writes it.
 */
export function parseEvents(bytes: Buffer, describeRequest?: DescribeRequest): LogEvent[] {
  return bytes
    .toString("latin1")
    .split("\0")
    .slice(0, -1)
    .map((text) => {
      const [event, micros, id, ...fields] = text.split("\n");
      const details = parseDetails(event, fields, describeRequest);
      return { time: Number(micros) / 1000, connection: Number(id), ...details };
    });
}

export function eventLine(format: LogFormat, event: LogEvent): string {
  const time = new Date(event.time).toISOString();
  const { pid } = process;
  if (format === "text")
    return `${time} ${pid}#${event.connection} ${event.event} ${describe(event)}\n`;
  // The first object only sets the order of the keys.
  return `${JSON.stringify(Object.assign({ time, pid, event: "" }, event, { time }))}\n`;
}

/** Returns a JSON line for an event that happens now, and belongs to no connection. */
export function jsonLine(event: string, fields: object): string {
  const time = new Date().toISOString();
  return `${JSON.stringify({ time, pid: process.pid, event, ...fields })}\n`;
}

export function droppedLine(format: LogFormat, events: number): string {
  if (format === "json") return jsonLine("dropped", { events });
  return `${new Date().toISOString()} dropped ${events} events, as the log fell behind\n`;
}

const DROPPED = /^(?:\S+Z dropped |\{"time":"[^"]+","pid":\d+,"event":"dropped","events":)(\d+)/;

/**
 * Returns how many events some whole lines stand for. A line that reports dropped events counts as
 * that many.
 */
export function countEvents(lines: string): number {
  const counts = lines.split("\n").map((line) => Number(DROPPED.exec(line)?.[1] ?? line !== ""));
  return counts.reduce((sum, count) => sum + count);
}
