// Generated sequences of what a fetch app and its client can do, each played on Bun and on every
// mode. The client must get the same, and the app must see the same events in the same contexts.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import fc from "fast-check";
import { fixture, launch, listening, ROOT, runCli } from "./support/child.js";
import { HANDOFFS, head } from "./support/harness.js";
import { RawClient } from "./support/raw-client.js";

const RUNS = Number(process.env.TEST_RUNS ?? 40);
const SEED = Number(process.env.TEST_SEED ?? 0);
const PUPPET = fixture("puppet.mjs");
const HANDSHAKE = [
  ...["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"],
  `Sec-WebSocket-Key: ${"A".repeat(22)}==`,
];

/** A request's start, and the rest of it. */
const REQUESTS = {
  get: (path) => [head(`GET ${path}`), ""],
  last: (path) => [head(`GET ${path}`, "Connection: close"), ""],
  handshake: (path) => [head(`GET ${path}`, ...HANDSHAKE), ""],
  whole: (path) => [`${head(`POST ${path}`, "Content-Length: 4")}body`, ""],
  halves: (path) => [`${head(`POST ${path}`, "Content-Length: 4")}bo`, "dy"],
  chunks: (path) => [
    `${head(`POST ${path}`, "Transfer-Encoding: chunked")}2\r\nbo\r\n`,
    "2\r\ndy\r\n0\r\n\r\n",
  ],
};

const early = fc.constantFrom("read", "read", "rest", "rest", "vanish");
const answer = fc.constantFrom("text", "empty", "stream", "stream", "stream", "throw", "upgrade");
const late = fc.constantFrom("write", "write", "rest", "end", "destroy", "vanish", "half-close");
const exchange = fc.record({
  request: fc.constantFrom(...Object.keys(REQUESTS)),
  steps: fc
    .tuple(fc.array(early, { maxLength: 2 }), answer, fc.array(late, { maxLength: 3 }))
    .map((parts) => parts.flat()),
});

let count = 0;

/** Plays the exchanges one after another, on one connection for as long as that lasts. */
async function play({ port, control }, exchanges) {
  const seen = [];
  let client;
  for (const { request, steps } of exchanges) {
    const name = `${count++}`;
    if (!client || client.isOver) client = await open(port);
    let events = [];
    /** The server has acted once several round trips in a row have brought nothing new. */
    async function settle(command, isDue = () => false) {
      for (let quiet = 0; quiet < 4 || isDue(); command = undefined) {
        const before = client.received.length + client.isOver;
        control.write(controlRequest({ name: command && name, command }));
        const news = JSON.parse((await control.response()).body);
        events.push(...news.map((event) => event.replace(`${name} `, "")));
        const isQuiet = news.length === 0 && before === client.received.length + client.isOver;
        quiet = isQuiet ? quiet + 1 : 0;
      }
    }
    let [start, rest] = REQUESTS[request](`/${name}`);
    client.write(start);
    await settle(undefined, () => events.length === 0);
    for (const step of [...steps, "rest", "end"]) {
      if (step === "rest" && client.writable) client.write(rest);
      if (step === "rest") rest = "";
      if (step === "vanish" && client.writable) client.resetAndDestroy();
      if (step === "half-close") client.end();
      const isClients = ["rest", "vanish", "half-close"].includes(step);
      // A client that has half-closed may still want its answer, so Handoff waits a moment.
      await settle(isClients ? undefined : step, () => step === "half-close" && !client.isOver);
    }
    seen.push({ request, events: events.sort(), ...readAnswer(client.received) });
    if (request === "last" || request === "handshake") client.destroy();
    client.isOver ||= client.destroyed;
    [client.received, events] = ["", []];
  }
  client.destroy();
  return seen;
}

async function open(port) {
  const client = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
  Object.assign(client, { received: "", isOver: false });
  client.on("data", (text) => (client.received += text));
  client.on("error", () => {}).on("close", () => (client.isOver = true));
  await once(client, "connect");
  return client;
}

function controlRequest(order) {
  const body = JSON.stringify(order);
  return head("POST /control", `Content-Length: ${body.length}`) + body;
}

/** Servers may frame one body in different ways, but must agree on whether it is whole. */
function readAnswer(text) {
  const [, status, fields = "", body = ""] = /^HTTP\/1.1 (\d+)(.*?)\r\n\r\n(.*)/s.exec(text) ?? [];
  if (!/transfer-encoding/i.test(fields)) return { status, body };
  const pieces = body.split("\r\n").filter((_, index) => index % 2 === 1);
  return { status, body: pieces.join("") + (body.endsWith("0\r\n\r\n") ? "" : " (cut)") };
}

async function puppet(process) {
  const { port } = await listening(process);
  return { port, control: await RawClient.connect(port) };
}

for (const [index, handoff] of HANDOFFS.entries()) {
  test(`generated sequences go as on Bun (${handoff})`, async (t) => {
    const env = { DO_NOT_TRACK: "1" };
    const bun = await puppet(
      launch(t, `${ROOT}bench/node_modules/bun/bin/bun.exe`, [PUPPET], { env }),
    );
    const ours = await puppet(runCli(t, [PUPPET, "--port=0", "--handoff", handoff]));
    const exchanges = fc.array(exchange, { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(exchanges, async (given) => {
      const expected = await play(bun, given);
      assert.deepEqual(await play(ours, given), expected);
    });
    await fc.assert(property, { seed: SEED + index, numRuns: RUNS, includeErrorInReport: true });
  });
}
