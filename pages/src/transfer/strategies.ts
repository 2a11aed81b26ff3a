// The ways in which a page can move bytes.

import { BLOCK, chunksOf, streamOf } from "handoff-lab/pattern";
import type { Direction, Plan, Strategy } from "./result.js";

/** One of a transfer's streams. */
export interface Part {
  url: string;
  bytes: number;
  signal: AbortSignal;
  onResponse(): void;
  /** With the bytes so far. Only some strategies can tell. */
  onProgress(bytes: number): void;
}

/** Makes what must exist beforehand. What it returns is timed, and gives the bytes that the page counted. */
type Prepare = (part: Part) => () => Promise<number>;

export const PREPARE: Record<Direction, Record<Strategy, Prepare>> = {
  download: {
    "fetch-stream": (part) => async () => {
      const reader = (await request(part)).body?.getReader();
      let bytes = 0;
      for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
        bytes += read.value.length;
        part.onProgress(bytes);
      }
      return bytes;
    },
    "fetch-blob": (part) => async () => (await (await request(part)).blob()).size,
    "fetch-buffer": (part) => async () => (await (await request(part)).arrayBuffer()).byteLength,
    "xhr-blob": (part) => async () => (await xhr(part)).size,
  },
  upload: {
    "fetch-stream": (part) => async () => {
      let bytes = 0;
      const body = streamOf(part.bytes, (length) => {
        bytes += length;
        part.onProgress(bytes);
      });
      await put(part, body);
      return bytes;
    },
    "fetch-blob": (part) => {
      const body = blobOf(part.bytes);
      return () => put(part, body).then(() => body.size);
    },
    "fetch-buffer": (part) => {
      const body = bufferOf(part.bytes);
      return () => put(part, body).then(() => body.byteLength);
    },
    "xhr-blob": (part) => {
      const body = blobOf(part.bytes);
      return () => xhr(part, body).then(() => body.size);
    },
  },
};

/** Why this browser cannot do it, if it cannot. */
export function whyUnsupported({ direction, strategy, protocol }: Plan): string | undefined {
  if (direction !== "upload" || strategy !== "fetch-stream") return undefined;
  if (!hasRequestStreams()) return "This browser has no request streams";
  return protocol.startsWith("HTTP/1") ? "Request streams need HTTP/2 or HTTP/3" : undefined;
}

/** A browser without them makes a string of the stream, and so gives it a string's content type. */
function hasRequestStreams(): boolean {
  let readsDuplex = false;
  const init = {
    method: "PUT",
    body: new ReadableStream(),
    get duplex(): string {
      readsDuplex = true;
      return "half";
    },
  };
  try {
    return !new Request("/", init).headers.has("content-type") && readsDuplex;
  } catch {
    return false;
  }
}

async function request({ url, signal, onResponse }: Part, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal, cache: "no-store" });
  onResponse();
  if (!response.ok) throw refusal(response.status, await response.text());
  return response;
}

async function put(part: Part, body: BodyInit): Promise<void> {
  await (await request(part, { method: "PUT", body, duplex: "half" } as RequestInit)).text();
}

function xhr({ url, signal, onResponse, onProgress }: Part, body?: Blob): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const client = new XMLHttpRequest();
    client.open(body ? "PUT" : "GET", url);
    client.responseType = "blob";
    (body ? client.upload : client).onprogress = ({ loaded }) => onProgress(loaded);
    client.onreadystatechange = () => client.readyState === client.HEADERS_RECEIVED && onResponse();
    client.onloadend = async () => {
      const blob: Blob | null = client.response;
      if (blob === null) reject(new Error("XHR failed: a network error, or no room for the Blob"));
      else if (client.status === 200) resolve(blob);
      else reject(refusal(client.status, await blob.text()));
    };
    signal.addEventListener("abort", () => client.abort());
    client.send(body);
  });
}

function refusal(status: number, text: string): Error {
  return new Error(`The server answered ${status}: ${text}`);
}

/** Its parts are all one small Blob, which a browser need not copy. */
export function blobOf(size: number): Blob {
  const block = new Blob([BLOCK]);
  return new Blob([...chunksOf(size)].map(({ length }) => block.slice(0, length)));
}

function bufferOf(size: number): ArrayBuffer {
  const bytes = new Uint8Array(size);
  for (const [index, chunk] of [...chunksOf(size)].entries())
    bytes.set(chunk, index * BLOCK.length);
  return bytes.buffer;
}
