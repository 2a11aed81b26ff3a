// The messages between a primary and its workers. They go by two sockets of their own, which leaves
// `process.send` and its events to the app.

import type { Readable } from "node:stream";
import type { LogFormat } from "../api/server.js";
import type { Settings } from "../settings/index.js";
import type { TopicCounts } from "../websocket/counts.js";

/** The environment variable that gives a worker the pid of its primary. */
export const PRIMARY_VARIABLE = "HANDOFF_PRIMARY";

/** A worker's descriptors, after its standard three and Node's own channel. */
export const TO_PRIMARY_FD = 4;
export const FROM_PRIMARY_FD = 5;
export const FIRST_PORT_FD = 6;

/** The signals that a process may either act on or be ended by. */
export const PASSED_SIGNALS = ["SIGHUP", "SIGUSR2"] as const;
/** A signal that reloads, is passed to the app, or ends the process if nothing acts on it. */
export type PassedSignal = (typeof PASSED_SIGNALS)[number];

/** What a worker reports to its primary once its server listens. */
export interface WorkerListening {
  url: string;
  handoff: string;
  io: string;
  threads: number | undefined;
  log: LogFormat | undefined;
  /** The signals that the worker or its app acts on. */
  signals: PassedSignal[];
}

/** Where a worker's app wants to listen. */
export interface WorkerPlace
  extends Pick<Settings, "hostname" | "port" | "ipv6Only" | "reusePort" | "metrics"> {
  http3: boolean;
}

/** The descriptors of the port that a worker has inherited, for every address family. */
export interface PortSockets {
  tcp: number[];
  udp: number[];
  /**
   * The TCP sockets of other workers, on which this worker accepts clients that are left waiting.
   */
  neighbours: number[];
}

/** A WebSocket publish. Its data is the frame's body. */
type Publish = { type: "publish"; topic: string; isText: boolean; compress: boolean };
/** How far the number of each topic's subscribers has moved. */
type Changes = { type: "changes"; changes: TopicCounts };

/** A message from a worker of a fetch app to its primary. */
export type ToPrimary =
  /** The app has loaded, and the worker waits for its welcome before it listens. */
  | { type: "join"; hasWebSockets: boolean; place: WorkerPlace }
  | ({ type: "listening" } & WorkerListening)
  | Publish
  | Changes
  /** Asks for all that the other workers have published so far, followed by `flushed`. */
  | { type: "flush" }
  | { type: "pong" }
  | { type: "retiring" };

/** A message from the primary to a worker of a fetch app. */
export type ToWorker =
  /** The answer to `join`. The frame's body is the secret for TLS tickets. */
  | {
      type: "welcome";
      bound: { address: string; port: number };
      sockets: PortSockets;
      /**
       * Whether the worker may read the UDP socket now. If not, the worker that it replaces still
       * reads it, and `takeUdp` follows.
       */
      isUdpFree: boolean;
      metricsFile: string | undefined;
    }
  /** The answer to `join` if the worker's app cannot be served. */
  | { type: "refusal"; code: string; message: string }
  | { type: "takeUdp" }
  /** Another worker has taken this worker's seat. */
  | { type: "retire" }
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

/** A frame has two 32-bit lengths, then a message as JSON, and then a body. */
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
