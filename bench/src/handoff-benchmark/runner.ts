// The process that measures one way of sending. Each line on stdin gives the length of a turn in
// seconds, and the turn's figures go to stdout.

import { performance } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { createHistogram, encodeHistogram } from "../shared/latency.js";
import type { Figures, Way } from "./saved-run.js";
import { type Lane, openWay } from "./ways.js";

const way = process.argv[2] as Way;
const [bytes, inFlight] = process.argv.slice(3).map(Number);
/** Whether both threads write and read every byte. The answer then has every byte inverted. */
const touches = process.argv[5] === "touches";
const FILLER = 0x5a;
const FLIP = touches ? 0xff : 0;
const { indexOf } = Buffer.prototype;
/** Reading the clock for every message would be a third of the fastest way's work. */
const TIMED_EVERY = inFlight > 16 ? 16 : 1;

interface CountedLane extends Lane {
  number: number;
  /** The number of messages that the lane has sent, modulo 256. */
  count: number;
  sentAt: number;
}

// A message holds its lane's number in its first byte, and the lane's count in its last.
const lanes = Array.from({ length: inFlight }, (_, number) => {
  const lane: CountedLane = {
    message: new Uint8Array(bytes).fill(FILLER),
    write(message) {
      if (touches) message.fill(FILLER);
      message[0] = number;
      message[bytes - 1] = lane.count;
    },
    number,
    count: 0,
    sentAt: 0,
  };
  return lane;
});
let [messages, open, isOver, deadline] = [0, 0, false, 0];
let latencies: number[] = [];
let onQuiet: () => void;

const send = openWay(way, touches, (echo) => {
  const lane = lanes[echo[0] ^ FLIP];
  const endsWell = echo.length === bytes && (echo[bytes - 1] ^ FLIP) === lane.count;
  if (!endsWell || (echo[1] ^ FLIP) !== FILLER)
    throw new Error("a message came back changed, or twice");
  if (touches && indexOf.call(echo.subarray(1, -1), FILLER) >= 0)
    throw new Error("a message came back with a byte that was not inverted");
  messages++;
  if (lane.sentAt !== 0) {
    const now = performance.now();
    latencies.push(now - lane.sentAt);
    isOver = now >= deadline;
  }
  if (!isOver) launch(lane);
  else if (--open === 0) onQuiet();
});

function launch(lane: CountedLane): void {
  lane.count = (lane.count + 1) & 0xff;
  lane.sentAt = (lane.count + lane.number) % TIMED_EVERY === 0 ? performance.now() : 0;
  send(lane);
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
