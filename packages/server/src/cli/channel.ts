// What a primary and its workers tell each other. It goes by two sockets of their own, which
// leaves `process.send` and its events to the app.

import type { Readable } from "node:stream";
import type { LogFormat } from "../api/server.js";
import type { MetricsSettings } from "../settings/production.js";

/** Set in the environment of a worker. */
export const WORKER_VARIABLE = "HANDOFF_WORKER";

/** A worker's descriptors, after its standard three and Node's own channel. */
export const TO_PRIMARY_FD = 4;
export const FROM_PRIMARY_FD = 5;
export const FIRST_UDP_FD = 6;

/** The signals that a process may either act on or be ended by. */
export const PASSED_SIGNALS = ["SIGHUP", "SIGUSR2"] as const;
export type PassedSignal = (typeof PASSED_SIGNALS)[number];

export interface Listening {
  port: number;
  url: string;
  handoff: string;
  io: string;
  log: LogFormat | undefined;
  /** The ones that the worker or its app acts on. */
  signals: PassedSignal[];
}

export type TopicCounts = [topic: string, subscribers: number][];

/** Its data is the frame's body. */
type Publish = { type: "publish"; topic: string; isText: boolean; compress: boolean };
/** How far the number of each topic's subscribers has moved. */
type Changes = { type: "changes"; changes: TopicCounts };

export type ToPrimary =
  /** The app has loaded, and the worker waits for its welcome before it listens. */
  | {
      type: "join";
      hasWebSockets: boolean;
      metrics: MetricsSettings | undefined;
      /** Whether the port is also shared with processes that are not these workers. */
      reusePort: boolean;
    }
  | ({ type: "listening" } & Listening)
  | Publish
  | Changes
  /** Asks for all that the others have published so far, and then `flushed`. */
  | { type: "flush" }
  | { type: "pong" };

export type ToWorker =
  /** The body is the secret for TLS tickets. No port is given to the first worker. */
  | {
      type: "welcome";
      port: number | undefined;
      udpSockets: number[];
      metricsFile: string | undefined;
    }
  /** Stdout has its opening line, so the log may follow. */
  | { type: "announced" }
  | { type: "signal"; signal: PassedSignal }
  | { type: "forceStop" }
  | Publish
  | Changes
  /** The other workers' subscribers, in place of all earlier figures. */
  | { type: "counts"; counts: TopicCounts }
  /** Messages were left out, on these topics or on too many to list. */
  | { type: "missed"; topics: string[] | undefined }
  | { type: "ping" }
  | { type: "flushed" };

/** A frame is the two lengths, a message as JSON, and a body. */
const HEADER_BYTES = 8;

export function encode(message: ToPrimary | ToWorker, body: string | Uint8Array = ""): Buffer {
  const json = JSON.stringify(message);
  const [jsonLength, bodyLength] = [Buffer.byteLength(json), Buffer.byteLength(body)];
  const frame = Buffer.allocUnsafe(HEADER_BYTES + jsonLength + bodyLength);
  frame.writeUInt32LE(jsonLength, 0);
  frame.writeUInt32LE(bodyLength, 4);
  frame.write(json, HEADER_BYTES);
  if (typeof body === "string") frame.write(body, HEADER_BYTES + jsonLength);
  else frame.set(body, HEADER_BYTES + jsonLength);
  return frame;
}

export function readFrames<Message>(
  stream: Readable,
  receive: (message: Message, body: Buffer, frame: Buffer) => void,
): void {
  let chunks: Buffer[] = [];
  let length = 0;
  let needed = HEADER_BYTES;
  stream.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    length += chunk.length;
    // Joining only when a frame is whole keeps a large one's cost linear.
    if (length < needed) return;
    let bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (;;) {
      needed = HEADER_BYTES;
      if (bytes.length < needed) break;
      const bodyStart = HEADER_BYTES + bytes.readUInt32LE(0);
      needed = bodyStart + bytes.readUInt32LE(4);
      if (bytes.length < needed) break;
      const frame = bytes.subarray(0, needed);
      bytes = bytes.subarray(needed);
      const message = JSON.parse(frame.toString("utf8", HEADER_BYTES, bodyStart));
      receive(message, frame.subarray(bodyStart), frame);
    }
    length = bytes.length;
    chunks = length > 0 ? [bytes] : [];
  });
}
