// What a primary and its workers tell each other. It goes by two sockets of their own, which
// leaves `process.send` and its events to the app.

import type { Readable } from "node:stream";
import type { LogFormat } from "../api/server.js";
import type { Settings } from "../settings/index.js";
import type { TopicCounts } from "../websocket/counts.js";

/** In the environment of a worker, this is the pid of its primary. */
export const PRIMARY_VARIABLE = "HANDOFF_PRIMARY";

/** A worker's descriptors, after its standard three and Node's own channel. */
export const TO_PRIMARY_FD = 4;
export const FROM_PRIMARY_FD = 5;
export const FIRST_PORT_FD = 6;

/** The signals that a process may either act on or be ended by. */
export const PASSED_SIGNALS = ["SIGHUP", "SIGUSR2"] as const;
export type PassedSignal = (typeof PASSED_SIGNALS)[number];

export interface Listening {
  url: string;
  handoff: string;
  io: string;
  threads: number | undefined;
  log: LogFormat | undefined;
  /** The ones that the worker or its app acts on. */
  signals: PassedSignal[];
}

/** Where a worker's app wants to listen. */
export interface Place
  extends Pick<Settings, "hostname" | "port" | "ipv6Only" | "reusePort" | "metrics"> {
  http3: boolean;
}

/** The descriptors of the port that a worker has inherited, for every address family. */
export interface PortSockets {
  tcp: number[];
  udp: number[];
  /** The TCP sockets of the workers that it relieves. */
  neighbours: number[];
}

/** Its data is the frame's body. */
type Publish = { type: "publish"; topic: string; isText: boolean; compress: boolean };
/** How far the number of each topic's subscribers has moved. */
type Changes = { type: "changes"; changes: TopicCounts };

export type ToPrimary =
  /** The app has loaded, and the worker waits for its welcome before it listens. */
  | { type: "join"; hasWebSockets: boolean; place: Place }
  | ({ type: "listening" } & Listening)
  | Publish
  | Changes
  /** Asks for all that the others have published so far, and then `flushed`. */
  | { type: "flush" }
  | { type: "pong" }
  | { type: "retiring" };

export type ToWorker =
  /** The body is the secret for TLS tickets. */
  | {
      type: "welcome";
      bound: { address: string; port: number };
      sockets: PortSockets;
      /** If not, the worker that it replaces still reads the UDP socket, and `takeUdp` follows. */
      isUdpFree: boolean;
      metricsFile: string | undefined;
    }
  /** In the place of a welcome. */
  | { type: "refusal"; code: string; message: string }
  | { type: "takeUdp" }
  /** Another worker has taken its place. */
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
