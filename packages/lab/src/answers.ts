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
  /** From the first request's head until the last response was handed to its connection. */
  ms: number;
  connections: number;
  protocols: string[];
}

/** Totals so far, of which only differences mean anything. */
export interface Gauges {
  ms: number;
  /** By thread. One that is queued could run, but has no processor. */
  threads: Record<string, { runningMs: number; queuedMs: number }>;
  /** Of all other processes. Only a client on the lab's own machine is told. */
  othersCpuMs?: number;
  /** The asker's TCP connections, by its port. The time held is part of the time sending. */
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
