// The protocols and stream counts that `bench:browser` compares, one for each column of its tables.

import type { Lab } from "../shared/lab.js";

/** One way to reach the lab: a listener, an HTTP version and a number of parallel streams. */
export interface Column {
  label: string;
  listener: keyof Lab["origins"];
  httpVersion: number;
  streams: number;
  /** The protocol that the page must report, which it gets from the browser's `nextHopProtocol`. */
  protocol: string;
}

export const COLUMNS = {
  http1: {
    label: "HTTP/1.1 + TLS",
    listener: "tls",
    httpVersion: 1,
    streams: 1,
    protocol: "HTTP/1.1 + TLS",
  },
  http2: {
    label: "HTTP/2, 1 stream",
    listener: "http2",
    httpVersion: 2,
    streams: 1,
    protocol: "HTTP/2",
  },
  http2x4: {
    label: "HTTP/2, 4 streams",
    listener: "http2",
    httpVersion: 2,
    streams: 4,
    protocol: "HTTP/2",
  },
  http3: {
    label: "HTTP/3, 1 stream",
    listener: "http2",
    httpVersion: 3,
    streams: 1,
    protocol: "HTTP/3",
  },
} satisfies Record<string, Column>;

/** The name of a column, as `--protocols` takes it. */
export type ColumnName = keyof typeof COLUMNS;
export const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];
