// Logs and traces a node:http server's requests. It hears of them from Node's parser, and sees
// their responses as the socket writes them, so no client can avoid being recorded.

import type { IncomingMessage } from "node:http";
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import type { TLSSocket } from "node:tls";
import type { RequestSample, SampledRequest } from "../addon.js";
import type { Activity, Watcher } from "../exchange/watcher.js";
import type { EventQueue } from "../log/event-queue.js";
import { visibleTarget } from "../log/events.js";
import { type FieldValues, type LogField, valuesOf } from "../log/fields.js";
import { activeTraceId } from "../monitors.js";
import { type InflowOwner, inflowOf } from "./inflow.js";
import type { BufferedWrite, HttpSocket, ParsedRequest } from "./internals.js";
import type { RequestObserver } from "./parsing.js";
import { expressPattern } from "./route-pattern.js";

/** A client may put off acknowledging this many bytes for 40 ms, which is not sending time. */
const UNACKNOWLEDGED_BYTES = 128 * 1024;
const [FIRST_PAUSE_MS, MAX_PAUSE_MS] = [1, 50];
const STATUS_LINE = /^HTTP\/1\.[01] (\d{3})/;

/** What a traced server's connections need to sample requests and to time their handlers. */
export interface Tracing {
  sample: RequestSample;
  watcher: Watcher;
  /** Microseconds, on the clock of traces. */
  now(): number;
}

type Response = NonNullable<HttpSocket["_httpMessage"]>;

interface RequestRecord {
  request: ParsedRequest;
  /** The request's target as it came, since routers change `request.url`. */
  target: string;
  startedAt: number;
  bytesReceived: number;
  status: number | null;
  /** Where the body starts in the socket's output. It is undefined until the response has begun. */
  bodyStart: number | undefined;
  sampled: SampledRequest | undefined;
  /** The times of the trace's stages that the request has reached so far. */
  times: number[];
  activity: Activity | undefined;
  /** The log's extra fields, as they were when the response began. */
  fields?: FieldValues;
}

/**
 * Writes the log's events and the trace's samples for one connection. It wraps the socket's writes
 * to see each response. When the socket closes, any open request is recorded as incomplete.
 */
export class ConnectionRecords implements RequestObserver {
  readonly #socket: HttpSocket;
  readonly #source: InflowOwner | undefined;
  readonly #open = new Map<object | undefined, RequestRecord>();
  /** The request whose body may still be coming, or that has left HTTP. */
  #latest: RequestRecord | undefined;
  #requests = 0;
  #error: string | null = null;

  constructor(
    socket: HttpSocket,
    private readonly connection: number,
    private readonly log: EventQueue | undefined,
    private readonly tracing: Tracing | undefined,
    private readonly logFields: LogField[],
  ) {
    this.#socket = socket;
    this.#source = inflowOf(socket._handle)?.owner;
    const write = socket._writeGeneric;
    socket._writeGeneric = (isList, data, encoding, done) => {
      const record = this.#beforeWrite(isList ? (data[0] as BufferedWrite).chunk : data);
      write.call(socket, isList, data, encoding, (error) => {
        record?.sampled?.noteSending(this.#bytesSent(record));
        record?.sampled?.noteStarved();
        done(error);
      });
      if (record !== undefined) this.#afterWrite(record);
    };
    const [peer, openedAt] = [peerOf(socket), performance.now()];
    const secure = socket as object as Partial<TLSSocket>;
    const alpn = secure.alpnProtocol || null;
    const handshake = secure.encrypted ? (secure.isSessionReused?.() ? "resumed" : "full") : null;
    log?.add(connection, { event: "open", peer, alpn, handshake });
    socket.prependOnceListener("close", () => {
      for (const record of this.#open.values()) this.#end(record, false);
      const [requests, ms] = [this.#requests, millisecondsSince(openedAt)];
      const error = this.#error ?? socket.errored?.message ?? null;
      log?.add(connection, { event: "close", peer, alpn, requests, ms, error });
    });
  }

  /** Notes a client's error for the log, since the app may answer without destroying the socket. */
  noteError(error: Error): void {
    this.#error ??= error.message;
  }

  onRequest<Result>(request: ParsedRequest, serve: () => Result): Result {
    const { tracing } = this;
    const target = request.url ?? "";
    const sampled =
      tracing?.sample.draw(request.method ?? "", target.split("?", 1)[0]) ?? undefined;
    const seenAt = (sampled && tracing?.now()) ?? 0;
    const { arrivedAt = seenAt, readAt = seenAt } = this.#source?.times ?? {};
    const activity = tracing?.watcher.begin(sampled?.isWatched ? seenAt : undefined);
    this.#requests++;
    this.#latest = {
      request,
      target,
      startedAt: performance.now(),
      bytesReceived: 0,
      status: null,
      bodyStart: undefined,
      sampled,
      times: [arrivedAt, readAt, readAt, seenAt],
      activity,
    };
    this.#open.set(request, this.#latest);
    tracing?.watcher.enter(activity);
    try {
      return serve();
    } finally {
      tracing?.watcher.leave();
    }
  }

  onBody(length: number): void {
    if (this.#latest !== undefined) this.#latest.bytesReceived += length;
  }

  /** Gives the record of the response that is being written. */
  #beforeWrite(first: unknown): RequestRecord | undefined {
    const response = this.#socket._httpMessage;
    if (!response) return this.#beginUpgrade(first);
    const record = this.#open.get(response.req);
    // Until its head is sent, a response writes only interim responses, such as 100 Continue.
    if (record === undefined || !response._headerSent) return undefined;
    if (record.bodyStart === undefined) this.#beginResponse(record, response);
    return record;
  }

  #beginResponse(record: RequestRecord, response: Response): void {
    const { activity, request } = record;
    this.#noteHead(record, response.statusCode, response._header.length);
    record.fields = this.#fieldsOf(request, response._header);
    response.prependOnceListener("finish", () => this.#end(record, true));
    if (activity === undefined) return;
    activity.pattern ??= expressPattern(request);
    // Waiting for `finish` would keep the watcher's hooks on for longer.
    response.once("prefinish", () => this.tracing?.watcher.end(activity));
  }

  /**
   * Notes the start of the answer to an upgrade or a CONNECT. The app writes that answer by itself,
   * so the status is read from the bytes.
   */
  #beginUpgrade(first: unknown): RequestRecord | undefined {
    const record = this.#latest;
    if (!record?.request.upgrade || record.bodyStart !== undefined) return undefined;
    const start = Buffer.from((first as Buffer).slice(0, 12)).toString("latin1");
    this.#noteHead(record, Number(STATUS_LINE.exec(start)?.[1]) || null, Number.MAX_SAFE_INTEGER);
    return record;
  }

  #noteHead(record: RequestRecord, status: number | null, headLength: number): void {
    record.status = status;
    record.bodyStart = this.#socket._bytesDispatched + headLength;
    const doneAt = record.sampled && this.tracing?.now();
    if (doneAt !== undefined) record.times.push(doneAt, doneAt);
  }

  #afterWrite(record: RequestRecord): void {
    record.sampled?.keep(record.times);
    // A write that the kernel took whole has been noted by its callback.
    if (this.#socket._handle?.writeQueueSize) record.sampled?.noteSending(this.#bytesSent(record));
    if (record.request.upgrade) this.#end(record, true);
  }

  #bytesSent({ bodyStart = Number.POSITIVE_INFINITY }: RequestRecord): number {
    return Math.max(0, this.#socket._bytesDispatched - bodyStart);
  }

  #end(record: RequestRecord, isComplete: boolean): void {
    const { request, target, status, bytesReceived, sampled } = record;
    if (!this.#open.delete(request)) return;
    if (record === this.#latest) this.#latest = undefined;
    const bytesSent = this.#bytesSent(record);
    this.tracing?.watcher.end(record.activity);
    if (sampled !== undefined) void this.#followDelivery(sampled, bytesSent);
    this.log?.add(this.connection, {
      event: "request",
      protocol: `HTTP/${request.httpVersion}`,
      method: request.method ?? "",
      path: visibleTarget(target),
      status,
      bytesReceived,
      bytesSent,
      ms: millisecondsSince(record.startedAt),
      complete: isComplete && !this.#socket.errored,
      ...(record.fields ?? this.#fieldsOf(request)),
    });
  }

  /**
   * Returns the log's extra fields. Without `responseHead` the request was cut off, and its span is
   * no longer the active one.
   */
  #fieldsOf(request: ParsedRequest, responseHead?: string): FieldValues | undefined {
    if (this.logFields.length === 0) return undefined;
    const message = request as object as IncomingMessage & { ip?: string };
    return valuesOf(this.logFields, {
      // Express gives `ip` by the app's own `trust proxy`.
      client: () => message.ip ?? this.#socket.remoteAddress,
      requestField: (name) => message.headers[name]?.toString(),
      ownRequestId: /^x-request-id: *(.*)/im.exec(responseHead ?? "")?.[1],
      ownTraceId: responseHead && this.logFields.includes("traceId") ? activeTraceId() : undefined,
    });
  }

  /**
   * Polls until the client has nearly all of a response, and then ends its sample. The kernel takes
   * megabytes at once, and no event says when the client has them.
   */
  async #followDelivery(sampled: SampledRequest, bytesSent: number): Promise<void> {
    const socket = this.#socket;
    const end = socket._bytesDispatched;
    const isOnItsWay = (): boolean =>
      (this.#source?.unacknowledged() ?? 0) > UNACKNOWLEDGED_BYTES + socket._bytesDispatched - end;
    sampled.noteSending(bytesSent);
    for (let pause = FIRST_PAUSE_MS; bytesSent > UNACKNOWLEDGED_BYTES && isOnItsWay(); ) {
      await sleep(pause, undefined, { ref: false });
      sampled.noteSending(bytesSent);
      pause = Math.min(pause * 1.25, MAX_PAUSE_MS);
    }
    sampled.end();
  }
}

export function peerOf({ remoteAddress, remotePort, remoteFamily }: HttpSocket): string {
  if (remoteAddress === undefined) return "";
  return `${remoteFamily === "IPv6" ? `[${remoteAddress}]` : remoteAddress}:${remotePort}`;
}

export function millisecondsSince(time: number): number {
  return Math.round(1000 * (performance.now() - time)) / 1000;
}
