// The ways in which a page can move bytes. The form, the saved results and `bench:browser` all
// follow this table.

import { formatBytes } from "handoff-figures/format";
import { streamOf } from "handoff-lab/pattern";
import {
  blobOf,
  bufferOf,
  hasByobReaders,
  hasRequestStreams,
  readChunks,
  readIntoOneBuffer,
} from "./bodies.js";
import { get, type Part, put, xhr } from "./requests.js";

const MIB = 1024 * 1024;
const REUSED_BLOB_BYTES = 16 * MIB;
/** Browsers cache an entry of this size, and may refuse a larger one. */
const CACHED_BYTES = 8 * MIB;
/**
 * Browsers cannot make or send an ArrayBuffer of this size, and a tab may be refused more in all.
 */
const MAX_BUFFER_BYTES = 2048 * MIB;

export const DIRECTIONS = ["download", "upload"] as const;
/** Which way the bytes go, as seen from the browser. */
export type Direction = (typeof DIRECTIONS)[number];

/** Makes what must exist before a transfer, untimed. The function that it returns is timed. */
type Prepare = (part: Part) => Timed | Promise<Timed>;
type Timed = () => Promise<unknown>;

interface Situation {
  direction: Direction;
  protocol: string;
  bytes: number;
  streams: number;
}

/** One way to move bytes, with a function for each direction that it supports. */
export interface Strategy extends Partial<Record<Direction, Prepare>> {
  label: string;
  /** Whether the strategy runs in a worker, whichever thread the form names. */
  needsWorker?: boolean;
  /**
   * The end that a control's bytes bypass. A control shows what a part costs, and gets no verdict.
   */
  bypasses?: "page" | "server";
  whyUnsupported?(situation: Situation): string | undefined;
}

const byob: Strategy = {
  label: "fetch + BYOB reader",
  download: (part) => async () => readIntoOneBuffer((await get(part)).body, part.onDelivery),
  whyUnsupported: () =>
    hasByobReaders() ? undefined : "This browser has no BYOB reader for a fetch",
};

/** The form's "Auto" takes the first strategy that can run, so the fastest come first. */
const TABLE = {
  "fetch-byob": byob,
  "worker-byob": { ...byob, label: "BYOB reader in a worker", needsWorker: true },
  "fetch-parts": {
    label: "fetch + a reused Blob",
    upload: (part) => {
      const blob = blobOf(Math.min(part.bytes, REUSED_BLOB_BYTES));
      let left = part.bytes;
      const sendParts = async (): Promise<void> => {
        while (left > 0) {
          const body = left < blob.size ? blob.slice(0, left) : blob;
          left -= body.size;
          await put(part, body, body.size);
          part.onDelivery(body.size);
        }
      };
      // One request fills the wire while the other waits for its answer.
      return () => Promise.all([sendParts(), sendParts()]);
    },
  },
  "fetch-stream": {
    label: "fetch + ReadableStream",
    download: (part) => async () => readChunks((await get(part)).body, part.onDelivery),
    upload: (part) => () => put(part, streamOf(part.bytes, { onChunk: part.onDelivery })),
    whyUnsupported({ direction, protocol }) {
      if (direction === "download") return undefined;
      if (!hasRequestStreams()) return "This browser has no request streams";
      return protocol.startsWith("HTTP/1") ? "Request streams need HTTP/2 or HTTP/3" : undefined;
    },
  },
  "fetch-blob": {
    label: "fetch + Blob",
    download: (part) => async () => part.onDelivery((await (await get(part)).blob()).size),
    upload: (part) => {
      const body = blobOf(part.bytes);
      return () => put(part, body).then(() => part.onDelivery(body.size));
    },
  },
  "fetch-buffer": {
    label: "fetch + ArrayBuffer",
    download: (part) => async () =>
      part.onDelivery((await (await get(part)).arrayBuffer()).byteLength),
    upload: (part) => {
      const body = bufferOf(part.bytes);
      return () => put(part, body).then(() => part.onDelivery(body.byteLength));
    },
    whyUnsupported: ({ bytes, streams }) =>
      bytes > MAX_BUFFER_BYTES || bytes / streams >= MAX_BUFFER_BYTES
        ? `ArrayBuffers can hold ${formatBytes(MAX_BUFFER_BYTES)} in all, over two streams or more. Choose a smaller size, or another strategy`
        : undefined,
  },
  "xhr-blob": {
    label: "XHR + Blob",
    download: (part) => async () => part.onDelivery((await xhr(part)).size),
    upload: (part) => {
      const body = blobOf(part.bytes);
      return () => xhr(part, body).then(() => part.onDelivery(body.size));
    },
  },

  "control-discard": {
    label: "bytes never given to the page",
    bypasses: "page",
    // The bytes end at the decoder, which Firefox runs beside its network only for a worker.
    needsWorker: true,
    download: (part) => async () => readChunks((await get(part, "discard")).body, part.onDelivery),
  },
  "control-blob": {
    ...byob,
    label: "no network: from a Blob",
    bypasses: "server",
    needsWorker: true,
    download: (part) => {
      const blob = blobOf(part.bytes);
      return () => readIntoOneBuffer(blob.stream(), part.onDelivery);
    },
  },
  "control-cache": {
    ...byob,
    label: "no network: from the HTTP cache",
    bypasses: "server",
    needsWorker: true,
    async download({ bytes, signal, onDelivery }) {
      const sizes = Array.from({ length: Math.ceil(bytes / CACHED_BYTES) }, (_, index) =>
        Math.min(CACHED_BYTES, bytes - index * CACHED_BYTES),
      );
      const load = (size: number, cache: RequestCache): Promise<Response> =>
        fetch(`/api/${size}?cache`, { cache, signal, mode: "same-origin" });
      for (const size of new Set(sizes)) await (await load(size, "force-cache")).arrayBuffer();
      return async () => {
        for (const size of sizes) {
          const response = await load(size, "only-if-cached").catch(() => undefined);
          if (!response?.ok)
            throw new Error(
              "The browser has not cached it. With a certificate that it does not trust, use the lab's plain HTTP address",
            );
          await readIntoOneBuffer(response.body, onDelivery);
        }
      };
    },
  },
} satisfies Record<string, Strategy>;

/** The name of a strategy or a control, as saved results and `--strategies` have it. */
export type StrategyName = keyof typeof TABLE;
export const STRATEGIES: Record<StrategyName, Strategy> = TABLE;
export const STRATEGY_NAMES = Object.keys(TABLE) as StrategyName[];

export const isControl = (name: StrategyName): boolean => STRATEGIES[name].bypasses !== undefined;

/** Returns the strategies that support a direction, without the controls. */
export function strategiesFor(direction: Direction): StrategyName[] {
  return STRATEGY_NAMES.filter((name) => STRATEGIES[name][direction] && !isControl(name));
}

export function whyUnsupported(name: StrategyName, situation: Situation): string | undefined {
  const strategy = STRATEGIES[name];
  if (!strategy[situation.direction]) return `This strategy has no ${situation.direction}`;
  return strategy.whyUnsupported?.(situation);
}
