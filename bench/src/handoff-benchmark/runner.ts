// One way's process. Each line on stdin is a turn's seconds, and its figures go to stdout.

import { performance } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { createHistogram, encodeHistogram } from "../shared/latency.js";
import type { Figures, Way } from "./saved-run.js";
import { openWay } from "./ways.js";

const [way, bytes, inFlight] = [process.argv[2] as Way, ...process.argv.slice(3).map(Number)] as [
  Way,
  number,
  number,
];
/** Reading the clock for every message would be a third of the fastest way's work. */
const TIMED_EVERY = inFlight > 16 ? 16 : 1;

// A lane has one message on its way. It carries its lane at the start, and its count at the end.
const lanes = Array.from({ length: inFlight }, (_, lane) => {
  const message = new Uint8Array(bytes).fill(0x5a);
  message[0] = lane;
  return { message, sentAt: 0 };
});
let [messages, open, isOver, deadline] = [0, 0, false, 0];
let latencies: number[] = [];
let onQuiet: () => void;

const send = openWay(way, (echo) => {
  const lane = lanes[echo[0]];
  if (echo.length !== bytes || echo[bytes - 1] !== lane.message[bytes - 1] || echo[1] !== 0x5a)
    throw new Error("a message came back changed, or twice");
  messages++;
  if (lane.sentAt !== 0) {
    const now = performance.now();
    latencies.push(now - lane.sentAt);
    isOver = now >= deadline;
  }
  if (!isOver) launch(lane);
  else if (--open === 0) onQuiet();
});

function launch(lane: (typeof lanes)[number]): void {
  const count = ++lane.message[bytes - 1] + lane.message[0];
  lane.sentAt = count % TIMED_EVERY === 0 ? performance.now() : 0;
  send(lane.message);
}

async function takeTurn(seconds: number): Promise<Figures> {
  const [cpuBefore, startedAt] = [process.cpuUsage(), performance.now()];
  [messages, open, isOver, deadline] = [0, inFlight, false, startedAt + seconds * 1000];
  latencies = [];
  await new Promise<void>((resolve) => {
    onQuiet = resolve;
    lanes.forEach(launch);
  });
  const [elapsed, { user, system }] = [performance.now() - startedAt, process.cpuUsage(cpuBefore)];
  const histogram = createHistogram();
  for (const ms of latencies) histogram.recordValue(Math.round(ms * 1e6));
  const latencyNs = encodeHistogram(histogram);
  return { messages, seconds: elapsed / 1000, cpuUs: user + system, latencyNs };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await takeTurn(Number(line))));
}
process.exit();
