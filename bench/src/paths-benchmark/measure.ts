// Runs every transfer of `bench:paths` once a round, in a shuffled order, each on a new connection
// through a new relay.

import { distinct } from "handoff-figures/collections";
import type { Recording } from "../shared/benchmark.js";
import { inCheckout } from "../shared/checkout.js";
import { cpuMeter, startServer } from "../shared/lab.js";
import { transferNatively } from "../shared/native-transfer.js";
import { takeTurns } from "../shared/rounds.js";
import type { Options } from "./options.js";
import { PROTOCOLS, type Protocol, transportOf } from "./protocols.js";
import { probeRelay, throughRelay } from "./relay.js";
import type { Data, Run } from "./saved-run.js";

/** A transfer is sized to last this many round trips, so that slow start ends in its first half. */
const ROUND_TRIPS = 40;
const BYTES = { least: 64 * 1024, most: 8 * 2 ** 30 };
/** The first guess at a rate where no limit is known, in bytes a second. */
const UNLIMITED_GUESS = 200e6;
const DATAGRAM_BYTES = 1400;
/** A transfer that took less than this share of its intended time is run again with more bytes. */
const LONG_ENOUGH = 0.6;
const MAX_TRIES = 6;

type Server = Awaited<ReturnType<typeof startServer>>;
type Figures = NonNullable<Run["figures"]>;

interface Cell extends Omit<Run, "round"> {
  /** The cell's latest rate in bytes a second, from which its next transfer's size is chosen. */
  expected: number;
}

export async function measureAll(options: Options, { data, save }: Recording<Data>): Promise<void> {
  for (const rtt of options.rtts) data.probes.push(await probeRelay(rtt));
  const servers: Record<string, Server> = {};
  for (const app of distinct(options.protocols.map((name) => PROTOCOLS[name].app))) {
    const flags = ["--port", "0", "--handoff", options.mode];
    servers[app] = await startServer("serve.js", [
      inCheckout(`bench/dist/servers/${app}.js`),
      ...flags,
    ]);
  }
  await takeTurns(options, {
    cases: cellsOf(options),
    describe: ({ protocol, direction, rtt }) =>
      `${PROTOCOLS[protocol].label}, ${direction}, ${rtt} ms`,
    measure: async (cell) => ({
      figures: await measure(cell, servers[PROTOCOLS[cell.protocol].app], options),
    }),
    record(round, { expected: _, ...run }, outcome) {
      data.runs.push({ round, ...run, ...outcome });
      save();
    },
  });
  await Promise.all(Object.values(servers).map(({ child }) => child.stop()));
}

function cellsOf({ protocols, directions, rtts, megabits, lossPercent }: Options): Cell[] {
  return protocols.flatMap((protocol) =>
    directions.flatMap((direction) =>
      rtts.map((rtt) => {
        const windowBytes = (PROTOCOLS[protocol] as Protocol).windows[direction];
        const loss = transportOf(protocol) === "udp" ? lossPercent / 100 : 0;
        // Under random loss, a congestion window settles near 1 ÷ √loss packets.
        const inFlight = Math.min(windowBytes ?? Infinity, DATAGRAM_BYTES / Math.sqrt(loss));
        const path = megabits === undefined ? UNLIMITED_GUESS : (megabits * 1e6) / 8;
        const expected = Math.min(path, (inFlight * 1000) / Math.max(rtt, 1));
        return { protocol, direction, rtt, windowBytes, expected };
      }),
    ),
  );
}

async function measure(cell: Cell, server: Server, options: Options): Promise<Figures> {
  const seconds = Math.max(options.seconds, (ROUND_TRIPS * cell.rtt) / 1000);
  for (let tries = 1; ; tries++) {
    const size = Math.round(Math.min(Math.max(cell.expected * seconds, BYTES.least), BYTES.most));
    const figures = await transfer(cell, size, 20 + 20 * seconds, server, options);
    cell.expected = (figures.bytes * 1000) / figures.ms;
    if (figures.ms >= LONG_ENOUGH * seconds * 1000 || size === BYTES.most) return figures;
    if (tries === MAX_TRIES) throw new Error("no size made the transfer last long enough");
  }
}

async function transfer(
  { protocol, direction, rtt }: Cell,
  size: number,
  timeoutSeconds: number,
  { child, ca, origins }: Server,
  options: Options,
): Promise<Figures> {
  const serverCpu = cpuMeter(child);
  const [native, relay] = await throughRelay(origins[0], { ...options, rtt }, (origin) =>
    transferNatively({
      // `?check` has the server compare an upload with the pattern, as the client does a download.
      url: `${origin}/api/${size}?check`,
      ca,
      upload: direction === "upload",
      httpVersion: PROTOCOLS[protocol].httpVersion,
      timeoutSeconds,
    }),
  );
  const server = serverCpu();
  return {
    bytes: native.bytes,
    ms: native.ms,
    secondHalfMs: native.secondHalfMs,
    clientCpuMs: native.cpuNs / 1e6,
    relayCpuMs: relay.cpuNs / 1e6,
    serverCpuMs: server?.totalMs,
    busiestServerThreadMs: server?.busiestThreadMs,
    datagrams: relay.datagrams,
    dropped: relay.lost + relay.overflowed,
  };
}
