// The JSON that the lab's routes answer with. The pages and the benchmarks import these.

/** The response to an upload. `halfwayMs` is the time until half of the bytes had arrived. */
export interface UploadAnswer {
  bytes: number;
  /** The time from the request's head to its last byte. */
  ms: number;
  halfwayMs: number;
}

/** What the server saw of all the requests that had one `?id=`. */
export interface TransferFigures {
  requests: number;
  /** The number of requests that were refused or cut short. */
  failed: number;
  bytesSent: number;
  bytesReceived: number;
  /** The time at which the first request's head had arrived, in Unix milliseconds. */
  startedAt: number;
  /** The time from `startedAt` until the last response was handed to its connection. */
  ms: number;
  connections: number;
  protocols: string[];
}

/** How long a thread has run, and how long it has been queued: ready, but with no processor. */
export interface ThreadTimes {
  runningMs: number;
  queuedMs: number;
}

/** The times of one of a browser's threads, with the part of the browser that it works for. */
export interface BrowserThread extends ThreadTimes {
  part: "network" | "crossing" | "page" | "storage" | "rest";
  /** The id of the thread's process, if that process runs pages. */
  tab?: number;
}

/**
 * The answer of `/lab/browser`: each thread's totals so far, by its id. It is empty unless the
 * client is a browser on the lab's own machine.
 */
export type BrowserThreads = Record<string, BrowserThread>;

/** The answer of `/lab/gauges`: running totals, of which only differences mean anything. */
export interface Gauges {
  ms: number;
  /** The CPU time of the lab's whole process. */
  cpuMs: number;
  /** The times of the JS thread and the I/O threads, by id. */
  threads: Record<string, ThreadTimes>;
  /**
   * The CPU time of all other processes. It is given only to a client on the lab's own machine, and
   * only where threads cannot be read.
   */
  othersCpuMs?: number;
  /**
   * The TCP connections of a client on another machine, by the client's port. `heldByReceiverMs` is
   * part of `sendingMs`.
   */
  sockets: Record<string, { sendingMs: number; heldByReceiverMs: number }>;
}

/** The address and the counters of one of the lab's three listeners. */
export interface ListenerStatus {
  label: string;
  port: number;
  secure: boolean;
  openConnections: number;
  openWebSockets: number;
  requestsInFlight: number;
  totalConnections: number;
  totalRequests: number;
  /** The number of TLS handshakes of each kind. */
  handshakes: { full: number; resumed: number };
  /** This and `bytesReceived` count only transfers that have ended. */
  bytesSent: number;
  bytesReceived: number;
}

/** The answer of `/lab/status`: the lab's mode, its use of the machine, and its listeners. */
export interface LabStatus {
  handoff: string;
  node: string;
  uptimeMs: number;
  /** The total length of the pauses, each of seconds, in which the JS thread ran no timer. */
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
