// Times one small request, part by part.

import { sum } from "handoff-figures/statistics";
import { newId } from "../shared/basics.js";
import { protocolOf, watchTiming } from "../shared/lab.js";
import type { Parts } from "./result.js";

export interface Ping {
  protocol: string;
  totalUs: number;
  parts: Parts;
}

export async function ping(signal: AbortSignal): Promise<Ping> {
  const url = `/lab/ping?${newId()}`;
  const timing = watchTiming(url);
  const startedAt = performance.now();
  const response = await fetch(url, { signal, cache: "no-store" });
  const text = await response.text();
  const endedAt = performance.now();
  if (text !== "pong") throw new Error(`The server answered ${response.status}, and not "pong"`);

  const entry = await timing();
  if (!entry?.requestStart) throw new Error("This browser gives no Resource Timing for a fetch");
  // `entry.serverTiming` has the same, but not over plain HTTP on a LAN.
  const header = response.headers.get("server-timing") ?? "";
  const stage = (name: string): number => {
    const ms = new RegExp(`(?:^|, )${name};dur=([\\d.]+)`).exec(header)?.[1];
    if (ms === undefined) throw new Error(`The response's Server-Timing header has no ${name}`);
    return Number(ms) * 1000;
  };
  const server = {
    socketUs: stage("socket"),
    encodeUs: stage("encode"),
    toJsUs: stage("to-js"),
    handlerUs: stage("handler"),
    toRustUs: stage("to-rust"),
  };
  return {
    protocol: protocolOf(entry),
    totalUs: (endedAt - startedAt) * 1000,
    parts: {
      browserOutUs: (entry.requestStart - startedAt) * 1000,
      networkUs: (entry.responseStart - entry.requestStart) * 1000 - sum(Object.values(server)),
      ...server,
      browserInUs: (endedAt - entry.responseStart) * 1000,
    },
  };
}
