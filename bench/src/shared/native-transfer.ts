// `handoff-load transfer`, which checks every byte that it fetches and every count that it is told.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { addonPath } from "handoff-server/internal";
import { inCheckout } from "./checkout.js";
import { Child } from "./child.js";

const NAME = process.platform === "win32" ? "handoff-load.exe" : "handoff-load";
const BUILT = inCheckout(`bench/dist/${NAME}`);
/** A platform's package has it beside the addon. */
export const NATIVE_CLIENT: string = existsSync(BUILT) ? BUILT : join(dirname(addonPath()), NAME);

export interface NativeTransfer {
  /** Of one request, ending in its size. */
  url: string;
  ca: string;
  upload?: boolean;
  httpVersion: number;
  streams?: number;
  requests?: number;
  timeoutSeconds?: number;
}

export interface NativeFigures {
  /** Once connected. */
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
