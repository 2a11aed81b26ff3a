// Runs `handoff-load transfer`, the native client, which checks every byte that it downloads and
// every count that the server reports.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { addonPath } from "handoff-server/internal";
import { inCheckout } from "./checkout.js";
import { Child } from "./child.js";

const NAME = process.platform === "win32" ? "handoff-load.exe" : "handoff-load";
const BUILT = inCheckout(`bench/dist/${NAME}`);
/** The path of `handoff-load`. A platform's package has it beside the addon. */
export const NATIVE_CLIENT: string = existsSync(BUILT) ? BUILT : join(dirname(addonPath()), NAME);

/** The downloads or uploads that the native client is to make, `streams` of them at a time. */
export interface NativeTransfer {
  /** The URL of each request, whose path ends in its size. */
  url: string;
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
  latencyNs: string;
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
    NATIVE_CLIENT,
    "transfer",
    url,
    ...["--ca", ca, "--streams", `${streams}`, "--requests", `${requests}`],
    ...["--timeout", `${timeoutSeconds}`],
    ...(upload ? ["--upload"] : []),
    ...(httpVersion > 1 ? [`--http${httpVersion}`] : []),
  ]);
  return JSON.parse(await child.readLine(timeoutSeconds + 5));
}
