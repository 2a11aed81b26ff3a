// Runs `handoff-load transfer`, the native client, which checks every byte that it downloads and
// the byte count that the server reports for each upload.

import { Child } from "./child.js";
import { HANDOFF_LOAD } from "./handoff-load.js";

/** The downloads or uploads that the native client is to make, `streams` of them at a time. */
export interface NativeTransfer {
  /** The URL of each request, whose path ends in its size. */
  url: string;
  /** The path of a PEM file with the certificates to trust. */
  ca: string;
  upload?: boolean;
  httpVersion: number;
  streams?: number;
  requests?: number;
  timeoutSeconds?: number;
}

/** What the native client measured over all the requests of a transfer. */
export interface NativeFigures {
  /** The transfer's time, without the time to connect. */
  ms: number;
  connectMs: number;
  bytes: number;
  /** The longest that the second half of any request took, on the receiver's clock. */
  secondHalfMs: number;
  /** The requests' times, as a histogram that `decodeHistogram` reads. */
  latencyNs: string;
  /** The client's CPU time, which includes connecting. */
  cpuNs: number;
}

export async function transferNatively(transfer: NativeTransfer): Promise<NativeFigures> {
  const {
    url,
    ca,
    upload,
    httpVersion,
    streams = 1,
    requests = streams,
    timeoutSeconds = 120,
  } = transfer;
  const child = new Child("the native client", [
    HANDOFF_LOAD,
    "transfer",
    url,
    ...["--ca", ca, "--streams", `${streams}`, "--requests", `${requests}`],
    ...["--timeout", `${timeoutSeconds}`],
    ...(upload ? ["--upload"] : []),
    ...(httpVersion > 1 ? [`--http${httpVersion}`] : []),
  ]);
  return JSON.parse(await child.readLine(timeoutSeconds + 5));
}
