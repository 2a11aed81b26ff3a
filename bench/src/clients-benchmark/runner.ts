// The process in which one client runs. It takes a `Job` as its argument, and prints `Figures`.

import { BLOCK } from "handoff-lab/pattern";
import { messageOf } from "../shared/command-line.js";
import { createHistogram, encodeHistogram } from "../shared/latency.js";
import { CLIENTS, type Get, loadOwnClient, type ProtocolName } from "./clients.js";
import type { Figures } from "./saved-run.js";

/** The requests that one process is to make, and the client to make them with. */
export interface Job {
  /** A name in `CLIENTS`, or a module's URL. */
  client: string;
  protocol: ProtocolName;
  url: string;
  /** A URL on another server, so that the timed run starts with no open connection. */
  warmUpUrl: string;
  bytes: number;
  requests: number;
  concurrency: number;
  readsBodies: boolean;
}

/** A client that gets no answer for this long is waiting for its own unread bodies. */
const STALL_MS = 1000;
const WARM_UP_SHARE = 0.5;

async function run(get: Get, job: Job): Promise<Figures> {
  const expected = BLOCK.subarray(0, job.bytes);
  const latency = createHistogram();
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  let [begun, answered, lastAnswer] = [0, 0, started];

  const keepAsking = async (): Promise<void> => {
    while (begun++ < job.requests) {
      const asked = performance.now();
      const { status, read } = await get(job.url);
      if (status !== 200) throw new Error(`the server answered ${status}`);
      if (job.readsBodies && Buffer.compare(asBytes(await read()), expected) !== 0) {
        throw new Error("a body was not what the server sent");
      }
      lastAnswer = performance.now();
      latency.recordValue(Math.round((lastAnswer - asked) * 1e6));
      answered++;
    }
  };
  let watch: NodeJS.Timeout | undefined;
  const stall = new Promise<void>((resolve) => {
    let seen = -1;
    watch = setInterval(() => {
      if (seen === answered && !job.readsBodies) resolve();
      seen = answered;
    }, STALL_MS);
  });
  await Promise.race([Promise.all(Array.from({ length: job.concurrency }, keepAsking)), stall]);
  clearInterval(watch);
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuMs = (user + system) / 1000;
  return { answered, ms: lastAnswer - started, cpuMs, latencyNs: encodeHistogram(latency) };
}

function asBytes(body: ArrayBuffer | Uint8Array): Uint8Array {
  return ArrayBuffer.isView(body) ? body : new Uint8Array(body);
}

try {
  const job: Job = JSON.parse(process.argv[2]);
  const get = await (CLIENTS[job.client]?.load(job.protocol) ?? loadOwnClient(job.client));
  const requests = Math.ceil(job.requests * WARM_UP_SHARE);
  await run(get, { ...job, url: job.warmUpUrl, requests, readsBodies: true });
  // The newline puts the figures on a line of their own, whatever a client has printed.
  console.log(`\nfigures ${JSON.stringify(await run(get, job))}`);
} catch (error) {
  const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
  console.error(messageOf(error) + cause);
  process.exit(1);
}
