// Runs `handoff-load relay`, which simulates a network path on loopback.

import { Child } from "../shared/child.js";
import { HANDOFF_LOAD } from "../shared/handoff-load.js";
import type { Probe } from "./saved-run.js";

const TIMEOUT_SECONDS = 60;

/**
 * The path to simulate: its round trip in ms, its limit in Mbit/s, and its loss of UDP datagrams.
 */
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

/**
 * Starts a relay in front of `origin`, calls `work` with the relay's origin, and stops the relay.
 */
export async function throughRelay<T>(
  origin: string,
  { rtt, megabits, lossPercent }: Path,
  work: (origin: string) => Promise<T>,
): Promise<[T, Counts]> {
  const url = new URL(origin);
  const relay = new Child("the relay", [
    HANDOFF_LOAD,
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
  const relay = new Child("the relay", [HANDOFF_LOAD, "relay", "--probe", "--rtt", `${rtt}`]);
  return { rtt, ...JSON.parse(await relay.readLine(TIMEOUT_SECONDS)) };
}
