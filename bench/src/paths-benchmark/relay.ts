// `handoff-load relay`.

import { Child } from "../shared/child.js";
import { NATIVE_CLIENT } from "../shared/native-transfer.js";
import type { Probe } from "./saved-run.js";

const TIMEOUT_SECONDS = 60;

export interface Path {
  rtt: number;
  megabits?: number;
  lossPercent: number;
}

interface Counts {
  datagrams: number;
  lost: number;
  overflowed: number;
  cpuNs: number;
}

/** Gives `work` the origin of a new relay in front of `origin`. */
export async function throughRelay<T>(
  origin: string,
  { rtt, megabits, lossPercent }: Path,
  work: (origin: string) => Promise<T>,
): Promise<[T, Counts]> {
  const url = new URL(origin);
  const relay = new Child("the relay", [
    NATIVE_CLIENT,
    ...["relay", url.port, "--rtt", `${rtt}`, "--loss", `${lossPercent}`],
    ...(megabits === undefined ? [] : ["--rate", `${megabits}`]),
  ]);
  try {
    url.port = JSON.parse(await relay.readLine(TIMEOUT_SECONDS)).port;
    const result = await work(url.origin);
    relay.writeLine("");
    return [result, JSON.parse(await relay.readLine(TIMEOUT_SECONDS))];
  } finally {
    await relay.stop();
  }
}

export async function probeRelay(rtt: number): Promise<Probe> {
  const relay = new Child("the relay", [NATIVE_CLIENT, "relay", "--probe", "--rtt", `${rtt}`]);
  return { rtt, ...JSON.parse(await relay.readLine(TIMEOUT_SECONDS)) };
}
