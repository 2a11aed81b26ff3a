// What the benchmark's routes compute, apart from any HTTP API, so that the node:http server does
// exactly the same work as the servers that use Request and Response.

import { setImmediate } from "node:timers";

export const GREETING = "Hello, World!";

export const LARGE_BODY: Uint8Array<ArrayBuffer> = new TextEncoder().encode(
  Array.from({ length: 8192 }, (_, line) => `${String(line).padStart(7, "0")}\n`).join(""),
);

/** Eight pieces of 256 bytes, each different, so that one out of order is noticed. */
export const STREAM_CHUNKS: Uint8Array<ArrayBuffer>[] = Array.from({ length: 8 }, (_, index) =>
  LARGE_BODY.slice(index * 256, (index + 1) * 256),
);

/**
 * This limit keeps one request to a few milliseconds of the event loop. The benchmarks raise it for
 * their own servers.
 */
export const MAX_STEPS: number = Number(process.env.BENCH_MAX_STEPS ?? 1_000_000);

/** The JSON body of a request to `/bench/post`. */
export interface Order {
  id: string;
  items: { quantity: number; cents: number }[];
}

type HeaderValue = string | null | undefined;

export function describeVisitor(
  userAgent: HeaderValue,
  languages: HeaderValue,
  cookies: HeaderValue,
): string {
  const device = userAgent?.includes("Mobile") ? "mobile" : "desktop";
  const state = cookies?.includes("session=") ? "signed-in" : "anonymous";
  return `${device} ${languages?.slice(0, 2) ?? "en"} ${state}`;
}

/** Throws if `order` has no list of items. */
export function totalOrder(order: Order): { id: string; items: number; cents: number } {
  let cents = 0;
  for (const item of order.items) cents += item.quantity * item.cents;
  return { id: order.id, items: order.items.length, cents };
}

/** Stands for an asynchronous lookup that finds its answer in a cache. */
export async function lookUpGreeting(): Promise<string> {
  return GREETING;
}

/** Stands for the wait for a stream's next chunk. It lets the server send what it has. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Reads `?steps=N` from a URL. Returns undefined if it is missing or out of range. */
export function stepsOf(url: string): number | undefined {
  const steps = Number(/[?&]steps=(\d+)(?:&|$)/.exec(url)?.[1]);
  return steps <= MAX_STEPS ? steps : undefined;
}

/**
 * Does a fixed amount of work, in which each step needs the last, so that every JIT runs it at
 * about the same speed. Spinning on a clock would be unfair: the time that a server's other threads
 * took from the same core would pass for the handler's. `Math.imul` would be unfair too, since it
 * takes three times as long until V8's last compiler gets to it, some seconds into the load.
 */
export function compute(steps: number): number {
  let hash = 1;
  for (let step = 0; step < steps; step++) {
    hash ^= hash << 13;
    hash ^= hash >>> 17;
    hash ^= hash << 5;
  }
  return hash;
}
