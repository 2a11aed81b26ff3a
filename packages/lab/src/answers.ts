// The JSON that the lab's routes answer with. The pages and the benchmarks import these.

export interface UploadAnswer {
  bytes: number;
  /** From the request's head to its last byte. */
  ms: number;
  halfwayMs: number;
}

/** What the server saw of all the requests that had one `?id=`. */
export interface TransferFigures {
  requests: number;
  /** Those that were refused or cut short. */
  failed: number;
  bytesSent: number;
  bytesReceived: number;
  /** When the first request's head had come, in Unix time. */
  startedAt: number;
  /** From then until the last response was handed to its connection. */
  ms: number;
  connections: number;
  protocols: string[];
}

/** A thread that is queued could run, but has no processor. */
export interface ThreadTimes {
  runningMs: number;
  queuedMs: number;
}

export interface BrowserThread extends ThreadTimes {
  part: "network" | "crossing" | "page" | "storage" | "rest";
  /** The id of its process, if that is one which runs pages. */
  tab?: number;
}

/** Totals so far, by thread. It is empty unless the asker is a browser on the lab's own machine. */
export type BrowserThreads = Record<string, BrowserThread>;

/** Totals so far, of which only differences mean anything. */
export interface Gauges {
  ms: number;
  /** Of the whole process. */
  cpuMs: number;
  /** The JS thread and the I/O threads, by id. */
  threads: Record<string, ThreadTimes>;
  /** Of all other processes. A client on the lab's own machine is told, where threads cannot be read. */
  othersCpuMs?: number;
  /** The TCP connections of an asker on another machine, by its port. The time held is part of the time sending. */
  sockets: Record<string, { sendingMs: number; heldByReceiverMs: number }>;
}

export interface ListenerStatus {
  label: string;
  port: number;
  secure: boolean;
  openConnections: number;
  openWebSockets: number;
  requestsInFlight: number;
  totalConnections: number;
  totalRequests: number;
  /** Of TLS. */
  handshakes: { full: number; resumed: number };
  /** By transfers that have ended. */
  bytesSent: number;
  bytesReceived: number;
}

export interface LabStatus {
  handoff: string;
  node: string;
  uptimeMs: number;
  /** The total of the pauses of seconds in which the JS thread ran no timer. */
  frozenMs: number;
  cpuMs: number;
  memoryBytes: number;
  listeners: ListenerStatus[];
}

/** The part of ndt7's measurement message that the lab sends. Times are in microseconds. */
export interface Ndt7Measurement {
  AppInfo: { ElapsedTime: number; NumBytes: number };
  ConnectionInfo: { Client: string; Server: string };
  TCPInfo?: Partial<Record<string, number>>;
  Origin: "server";
  Test: "download" | "upload";
}
