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
