// Runs every case of `bench:clients` once a round, in a shuffled order, each in a new process.

import { randomUUID } from "node:crypto";
import { groupBy } from "handoff-figures/collections";
import type { ListenerStatus, TransferFigures } from "handoff-lab/answers";
import type { Recording } from "../shared/benchmark.js";
import { BUN, inCheckout, packageVersion } from "../shared/checkout.js";
import { Child } from "../shared/child.js";
import { failureOf, UsageError } from "../shared/command-line.js";
import { askLab, type Lab, startLab, statusOf } from "../shared/lab.js";
import { transferNatively } from "../shared/native-transfer.js";
import { takeTurns } from "../shared/rounds.js";
import { CLIENTS, NATIVE, PROTOCOL_NAMES, PROTOCOLS } from "./clients.js";
import type { Case, Options } from "./options.js";
import type { Job } from "./runner.js";
import type { Counted, Data, Figures } from "./saved-run.js";

const TIMEOUT_SECONDS = 180;
const SERVER_WARM_UP_REQUESTS = 3000;

export async function measureAll(options: Options, recording: Recording<Data>): Promise<void> {
  const { head, data, save } = recording;
  const { cases, bytes } = options;
  for (const { source } of cases) {
    const name = CLIENTS[source]?.package;
    if (name) head.versions[name] = packageVersion(`bench/node_modules/${name}`);
  }
  const [lab, forWarmUp] = await Promise.all([startLab(), startLab()]);
  const added = cases.filter(({ source }) => source !== NATIVE && !Object.hasOwn(CLIENTS, source));
  for (const [{ client, source, protocol }] of groupBy(added, ({ source }) => source)) {
    const idle = { url: "", warmUpUrl: "", bytes, requests: 0, concurrency: 1, readsBodies: true };
    await runInJs({ ...idle, client: source, protocol }, lab.ca).catch((error) => {
      throw new UsageError(`--add: ${client} does not load: ${failureOf(error)}`);
    });
  }
  for (const protocol of PROTOCOL_NAMES) {
    const url = `${lab.origins[protocol]}/api/${bytes}`;
    await runNatively({ protocol, url, requests: SERVER_WARM_UP_REQUESTS, concurrency: 4 }, lab.ca);
  }
  await takeTurns(options, {
    cases,
    describe: ({ client, protocol }) => `${client}, ${protocol}`,
    measure: (each) => measure(each, lab, forWarmUp, options),
    record(round, { source: _, ...run }, outcome) {
      data.runs.push({ round, ...run, ...outcome });
      save();
    },
  });
  await Promise.all([lab.child.stop(), forWarmUp.child.stop()]);
}

async function measure(
  { source, protocol, concurrency, bodies }: Case,
  lab: Lab,
  forWarmUp: Lab,
  { bytes, requests }: Options,
): Promise<{ figures: Figures; counted: Counted }> {
  const id = randomUUID();
  const [url, warmUpUrl] = [lab, forWarmUp].map(
    ({ origins }) => `${origins[protocol]}/api/${bytes}?id=${id}`,
  );
  const port = Number(new URL(url).port);
  const listener = async (): Promise<ListenerStatus> =>
    (await statusOf(lab)).listeners.find((each) => each.port === port) as ListenerStatus;
  const job = { client: source, protocol, url, warmUpUrl, bytes, requests, concurrency };

  const before = await listener();
  const figures = await (source === NATIVE
    ? runNatively(job, lab.ca)
    : runInJs({ ...job, readsBodies: bodies === "read" }, lab.ca));
  const after = await listener();
  const { protocols } = await askLab<Partial<TransferFigures>>(lab, `/lab/transfers/${id}`);
  if (protocols === undefined) throw new Error("the server saw none of its requests");
  const ownQuestion = protocol === "plain" ? 1 : 0;
  const counted = {
    connections: after.totalConnections - before.totalConnections - ownQuestion,
    fullHandshakes: after.handshakes.full - before.handshakes.full,
    resumedHandshakes: after.handshakes.resumed - before.handshakes.resumed,
    protocols,
  };
  return { figures, counted };
}

async function runNatively(
  {
    protocol,
    url,
    requests,
    concurrency,
  }: Pick<Job, "protocol" | "url" | "requests" | "concurrency">,
  ca: string,
): Promise<Figures> {
  const { httpVersion } = PROTOCOLS[protocol];
  const streams = Math.min(concurrency, requests);
  const transfer = await transferNatively({ url, ca, httpVersion, streams, requests });
  const { ms, connectMs, cpuNs, latencyNs } = transfer;
  return { answered: requests, ms: ms + connectMs, cpuMs: cpuNs / 1e6, latencyNs };
}

async function runInJs(job: Job, ca: string): Promise<Figures> {
  const child = new Child("the client", [
    "env",
    // Clients built on Rust have their own certificate store, and obey proxy settings.
    ...[
      `NODE_EXTRA_CA_CERTS=${ca}`,
      `SSL_CERT_FILE=${ca}`,
      "NO_PROXY=127.0.0.1",
      "no_proxy=127.0.0.1",
    ],
    ...[
      ...(CLIENTS[job.client]?.needsBun ? [BUN, "--no-install"] : [process.execPath]),
      inCheckout("bench/dist/clients-benchmark/runner.js"),
      JSON.stringify(job),
    ],
  ]);
  try {
    for (;;) {
      const [, figures] = /^figures (.*)/.exec(await child.readLine(TIMEOUT_SECONDS)) ?? [];
      if (figures !== undefined) return JSON.parse(figures);
    }
  } finally {
    await child.stop();
  }
}
