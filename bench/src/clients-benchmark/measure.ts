// Takes every case once a round, in a shuffled order, each in a new process.

import { randomUUID } from "node:crypto";
import type { ListenerStatus, TransferFigures } from "../../../packages/lab/dist/answers.js";
import type { Recording } from "../shared/benchmark.js";
import { inCheckout, packageVersion } from "../shared/checkout.js";
import { Child } from "../shared/child.js";
import { messageOf } from "../shared/command-line.js";
import { askLab, type Lab, startLab, statusOf } from "../shared/lab.js";
import { transferNatively } from "../shared/native-transfer.js";
import { Progress } from "../shared/progress.js";
import { seededShuffle } from "../shared/shuffle.js";
import { CLIENTS, NATIVE, PROTOCOL_NAMES, PROTOCOLS } from "./clients.js";
import type { Options } from "./options.js";
import type { Job } from "./runner.js";
import type { Counted, Data, Figures, Run } from "./saved-run.js";

const TIMEOUT_SECONDS = 180;
const SERVER_WARM_UP_REQUESTS = 3000;

type Case = Pick<Run, "client" | "protocol" | "concurrency" | "bodies"> & { source: string };

export async function measureAll(options: Options, recording: Recording<Data>): Promise<void> {
  const { head, data, save } = recording;
  for (const { source } of options.clients) {
    const name = CLIENTS[source]?.package;
    if (name) head.versions[name] = packageVersion(`bench/node_modules/${name}`);
  }
  const [lab, forWarmUp] = await Promise.all([startLab(), startLab()]);
  for (const protocol of options.protocols) {
    const url = `${lab.origins[protocol]}/api/${options.bytes}`;
    await runNatively({ protocol, url, requests: SERVER_WARM_UP_REQUESTS, concurrency: 4 }, lab.ca);
  }
  const cases = casesOf(options);
  const progress = new Progress(options.rounds * cases.length);
  const shuffle = seededShuffle(options.seed);
  for (let round = 0; round < options.rounds; round++) {
    for (const each of shuffle(cases)) {
      const { source: _, ...run } = each;
      progress.step(`Round ${round + 1}`, `${run.client}, ${run.protocol}`);
      try {
        data.runs.push({ round, ...run, ...(await measure(each, lab, forWarmUp, options)) });
      } catch (error) {
        data.runs.push({ round, ...run, failure: messageOf(error) });
      }
      save();
    }
  }
  progress.clear();
  await Promise.all([lab.child.stop(), forWarmUp.child.stop()]);
}

function casesOf({ clients, protocols, concurrencies, bodies }: Options): Case[] {
  return clients.flatMap(({ label: client, source }) =>
    protocols
      .filter((protocol) => CLIENTS[source]?.protocols?.includes(protocol) ?? true)
      .flatMap((protocol) =>
        concurrencies.flatMap((concurrency) =>
          bodies
            .filter((handling) => source !== NATIVE || handling === "read")
            .map((handling) => ({ client, source, protocol, concurrency, bodies: handling })),
        ),
      ),
  );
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
  const listener = async (): Promise<ListenerStatus> =>
    (await statusOf(lab)).listeners[PROTOCOL_NAMES.indexOf(protocol)];
  const job = { client: source, protocol, url, warmUpUrl, bytes, requests, concurrency };

  const before = await listener();
  const figures = await (source === NATIVE
    ? runNatively(job, lab.ca)
    : runInNode({ ...job, readsBodies: bodies === "read" }, lab.ca));
  const after = await listener();
  const { protocols = [] } = await askLab<Partial<TransferFigures>>(lab, `/lab/transfers/${id}`);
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

async function runInNode(job: Job, ca: string): Promise<Figures> {
  const child = new Child("the client", [
    "env",
    // Clients on Rust have their own store of certificates, and heed proxy settings.
    ...[
      `NODE_EXTRA_CA_CERTS=${ca}`,
      `SSL_CERT_FILE=${ca}`,
      "NO_PROXY=127.0.0.1",
      "no_proxy=127.0.0.1",
    ],
    ...[
      process.execPath,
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
