// Serves fixtures/threaded.mjs, or its node:http twin, from the command line.

import { renameSync, writeFileSync } from "node:fs";
import { testCertificate } from "./certificates.js";
import { fixture, listening, runCli } from "./child.js";
import { clientsOf, head, until } from "./harness.js";
import { scratchFolder } from "./workers.js";

export const THREADED = fixture("threaded.mjs");

/** Gives a folder for the app, with the means to deploy to it and to end its waits. */
export function stageFor(t, first = {}) {
  const folder = scratchFolder(t);
  function deploy(release) {
    writeFileSync(`${folder}/draft`, JSON.stringify({ version: "v1", ...release }));
    renameSync(`${folder}/draft`, `${folder}/release`);
  }
  deploy(first);
  return { folder, deploy, unblock: (name) => writeFileSync(`${folder}/${name}`, "") };
}

export async function serveThreaded(t, flags, { release, secure, quic, env } = {}) {
  const stage = stageFor(t, release);
  const { certFile, keyFile } = secure ? testCertificate() : {};
  const variables = { TEST_FOLDER: stage.folder, TLS_CERT: certFile, TLS_KEY: keyFile, ...env };
  const app = flags.includes("--node")
    ? [fixture("threaded-on-node.mjs")]
    : [THREADED, "--port=0", ...(quic ? ["--http3"] : [])];
  const server = await listening(runCli(t, [...app, ...flags], variables));
  const clients = clientsOf(t, server.url, { quic });
  return {
    ...stage,
    ...server,
    ...clients,
    /** Asks on a connection of its own. */
    async ask(path = "/", ...fields) {
      const response = await clients.raw(head(`GET ${path}`, "Connection: close", ...fields));
      return { ...response, ...(response.status === 200 && JSON.parse(response.body)) };
    },
    /** Resolves with the seat, once a request with `?block=name` or `?wait=name` has begun. */
    begun: async (name) =>
      Number((await server.printed(new RegExp(`(?:blocked|waiting) ${name} (\\d+)\n`)))[1]),
    async subscriber(topic) {
      const ws = await clients.webSocket(topic);
      return Object.assign(ws, JSON.parse(await ws.next()));
    },
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const seatsOf = (answers) => [...new Set(answers.map(({ seat }) => seat))].sort();

export async function inTurn(count, make) {
  const results = [];
  while (results.length < count) results.push(await make(results.length));
  return results;
}

/** Calls `open` until each of `count` seats has given a result. `spare` gets the others. */
export async function fromEachSeat(count, open, spare = () => {}) {
  const bySeat = new Map();
  await until(async () => {
    const result = await open();
    if (bySeat.has(result?.seat)) spare(result);
    else if (result) bySeat.set(result.seat, result);
    return bySeat.size === count;
  });
  return [...bySeat.values()].sort((a, b) => a.seat - b.seat);
}

/** Gives a subscriber of /room in each seat, once the others have gone. */
export async function subscribersOf(app, count) {
  const open = () => app.subscriber("/room");
  const sockets = await fromEachSeat(count, open, (ws) => ws.terminate());
  await until(async () => (await app.ask("/room?count")).count === count);
  return sockets;
}
