// Generated sequences of what an app and a client can do, each played on Node's own server and on
// ours. After every step, the bytes, the events and each event's async context must be the same.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { once } from "node:events";
import http from "node:http";
import { connect } from "node:net";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { connect as connectTls } from "node:tls";
import fc from "fast-check";
import ourHttp from "handoff-http/http";
import ourHttps from "handoff-http/https";
import { testCertificate } from "../support/certificates.js";
import { HANDOFFS, head } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";

const RUNS = Number(process.env.TEST_RUNS ?? 40);
const SEED = Number(process.env.TEST_SEED ?? 0);
const storage = new AsyncLocalStorage();

/** Before Node 24, its own server lets what one request has entered reach the next. Ours must not. */
const NODE_CONFINES_ENTER_WITH = Number.parseInt(process.versions.node, 10) >= 24;

const REQUESTS = [
  head("GET /"),
  head("HEAD /"),
  head("GET /", "Connection: close"),
  "GET / HTTP/1.0\r\n\r\n",
  `${head("POST /", "Content-Length: 5")}hello`,
  `${head("POST /", "Content-Length: 5", "Expect: 100-continue")}hello`,
  `${head("POST /", "Transfer-Encoding: chunked")}2\r\nab\r\n1\r\nc\r\n0\r\n\r\n`,
  `${head("POST /", "Transfer-Encoding: chunked")}2\r\nab\r\nnonsense\r\n`,
  head("PUT /", "Content-Length: 5000") + "x".repeat(5000),
  head("GET /", "Connection: upgrade"),
  head("GET /", "Connection: Upgrade", "Upgrade: other"),
  `${head("GET /", "Connection: Upgrade", "Upgrade: other")}early`,
  head("CONNECT example.test:443"),
  "\r\n",
  "nonsense\r\n\r\n",
];

const listenTo = (emitter, note) => emitter.on("data", (bytes) => note(`data ${bytes.length}`));

/** What an app can do with a request, with its response if it has one, and with its socket. */
const ACTS = {
  write: ({ output, note }) => output.write("abc", (error) => note(`written ${error?.code}`)),
  writeMuch: ({ output }) => output.write(Buffer.alloc(10_000, "x")),
  end: ({ output, note }) => output.end("bye", () => note("ended")),
  endEmpty: ({ output }) => output.end(),
  flushHeaders: ({ response }) => response?.flushHeaders(),
  read: ({ input, note }) => listenTo(input, note),
  readSocket: ({ socket, note }) => listenTo(socket, note),
  pause: ({ input }) => input.pause(),
  resume: ({ input }) => input.resume(),
  pauseSocket: ({ socket }) => socket.pause(),
  resumeSocket: ({ socket }) => socket.resume(),
  destroyRequest: ({ request }) => request.destroy(),
  destroy: ({ output }) => output.destroy(),
  endSocket: ({ socket }) => socket.end(),
  closeIdle: ({ socket }) => socket.server.closeIdleConnections(),
  look: ({ request, socket, note }) => note(`${request.complete} ${socket.readyState}`),
  enter: ({ name }) => NODE_CONFINES_ENTER_WITH && storage.enterWith(`entered by ${name}`),
};

const act = fc.oneof(
  { arbitrary: fc.constantFrom("end", "end", "read", "write"), weight: 1 },
  { arbitrary: fc.constantFrom(...Object.keys(ACTS)), weight: 2 },
);
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      send: fc.array(fc.constantFrom(...REQUESTS), { minLength: 1, maxLength: 2 }),
      /** This many bytes are kept back until the client next sends. */
      withholds: fc.constantFrom(0, 0, 0, 1, 3, 12),
      handler: fc.array(act, { maxLength: 3 }),
    }),
  },
  { weight: 6, arbitrary: fc.record({ act, onNewest: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ leave: fc.constantFrom("half-close", "vanish") }) },
  { weight: 1, arbitrary: fc.record({ server: fc.constantFrom("closeIdleConnections", "close") }) },
);
const sequence = fc.record({
  takesUpgrades: fc.boolean(),
  steps: fc.array(step, { minLength: 2, maxLength: 10, size: "max" }),
});

/** Gives, for each step, what the app saw and what the client got. */
async function play({ createServer }, options, { takesUpgrades, steps }) {
  let events = [];
  let handler = [];
  const exchanges = [];
  // Node has no store at all in some of a connection's own events, where ours has the server's.
  const noteFor = (name) => (what) =>
    events.push([name, `${what} in ${storage.getStore() ?? "listen"}`]);
  const watch = (name, emitter, names) => {
    for (const event of names)
      emitter.on(event, (error) => noteFor(name)(`${event} ${error?.code ?? ""}`));
  };
  const perform = (name, exchange) => {
    try {
      ACTS[name](exchange);
    } catch (error) {
      exchange.note(`threw ${error.code}`);
    }
  };
  function begin(request, response, stream) {
    const name = `request ${exchanges.length}`;
    const [input, output] = response ? [request, response] : [stream, stream];
    const exchange = { name, request, response, input, output, socket: request.socket };
    exchanges.push(Object.assign(exchange, { note: noteFor(name) }));
    exchange.note(`${request.method} ${request.rawHeaders} ${response && storage.getStore()}`);
    watch(name, request, ["end", "aborted", "error", "close"]);
    if (response) watch(`${name}'s response`, response, ["finish", "error", "close"]);
    for (const act of handler)
      if (act === "enter") perform(act, exchange);
      else storage.run(name, perform, act, exchange);
  }

  const server = createServer(options, (request, response) => {
    response.sendDate = false;
    if (request.url === "/probe") response.write(".") && probes.push(request.resume());
    else begin(request, response);
  });
  for (const event of takesUpgrades ? ["upgrade", "connect"] : [])
    server.on(event, (request, stream, early) => {
      noteFor("socket")(`${event} with "${early}"`);
      begin(request, undefined, stream);
    });
  await storage.run("listen", () => once(server.listen(0, "127.0.0.1"), "listening"));
  const { port } = server.address();
  const tls = options.key && { rejectUnauthorized: false };

  // A byte that has come through a second connection shows that the server has read the first.
  const probes = [];
  const probe = await RawClient.connect(port, tls);
  probe.write(head("PUT /probe", "Content-Length: 1000000"));
  await probe.readUntil(".");
  let received = "";
  async function settle() {
    for (let quiet = 0, before; quiet < 3; quiet = before === state() ? quiet + 1 : 0) {
      before = state();
      probe.write(".");
      await once(probes[0], "data");
      await nextTurn();
    }
  }
  const state = () => `${events.length} ${received.length}`;

  const connected = once(server, tls ? "secureConnection" : "connection");
  const tcp = connect({ port, host: "127.0.0.1", allowHalfOpen: true, noDelay: true });
  await once(tcp, "connect");
  const client = tls ? connectTls({ socket: tcp, allowHalfOpen: true, ...tls }) : tcp;
  let hasEnded = false;
  const noteEnd = () => {
    received += hasEnded ? "" : "<end>";
    hasEnded = true;
  };
  client.on("data", (bytes) => (received += bytes.toString("latin1")));
  client.on("end", noteEnd).on("error", noteEnd);
  const [socket] = await connected;
  watch("socket", socket, ["end", "finish", "error", "close"]);
  await settle();

  const seen = [];
  let withheld = "";
  for (const [index, each] of [...steps, { leave: "vanish" }].entries()) {
    if (each.send && client.writable) {
      // Once Node's parser has declined an upgrade, it ignores a malformed request, and hangs.
      const requests = each.send.join("");
      const text = withheld + (takesUpgrades ? requests : requests.replaceAll("Upgrade: ", "X: "));
      const cut = Math.max(0, text.length - each.withholds);
      [handler, withheld] = [each.handler, text.slice(cut)];
      client.write(text.slice(0, cut), "latin1");
    } else if (each.act && exchanges.length > 0) {
      const waiting = exchanges.find(({ output }) => !output.writableEnded);
      const exchange = (!each.onNewest && waiting) || exchanges.at(-1);
      storage.run(`step ${index}`, perform, each.act, exchange);
    } else if (each.leave === "half-close") client.end();
    else if (each.leave && !tcp.destroyed)
      tcp.writableEnded ? tcp.destroy() : tcp.resetAndDestroy();
    else if (each.server) storage.run(`step ${index}`, () => server[each.server]());
    await settle();
    seen.push({ events, received: abridge(received) });
    [events, received] = [[], ""];
  }
  socket.destroy();
  probe.destroy();
  await new Promise((resolve) => server.close(resolve).closeAllConnections());
  return seen;
}

function abridge(text) {
  return text.replace(/Date: .*\r\n/g, "").replace(/x{99,}/g, (run) => `<${run.length} of x>`);
}

for (const [index, handoff] of HANDOFFS.entries()) {
  for (const isSecure of index % 2 === 0 ? [false] : [false, true]) {
    test(`generated sequences (${handoff}${isSecure ? ", over TLS" : ""})`, async () => {
      const { cert, key } = isSecure ? testCertificate() : {};
      const options = isSecure ? { cert, key, allowHalfOpen: true } : {};
      const property = fc.asyncProperty(sequence, async (given) => {
        // rustls's writes end as a plain socket's do, where OpenSSL's wait for the next turn.
        const theirs = await play(http, {}, given);
        const ours = await play(isSecure ? ourHttps : ourHttp, { ...options, handoff }, given);
        assert.deepEqual(ours, theirs);
      });
      const seed = SEED + 2 * index + Number(isSecure);
      await fc.assert(property, { seed, numRuns: RUNS, includeErrorInReport: true });
    });
  }
}
