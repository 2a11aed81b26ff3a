// The same apps and the same bytes, on node:http and on each mode. What the client gets, and the
// order of the app's events, must be the same.

import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { Socket } from "node:net";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { TLSSocket } from "node:tls";
import fc from "fast-check";
import ourHttp from "handoff-http/http";
import ourHttps from "handoff-http/https";
import { testCertificate } from "../support/certificates.js";
import { HANDOFFS, head } from "../support/harness.js";
import { RawClient } from "../support/raw-client.js";

const LAST = head("GET /last", "Connection: close");
const chunked = (body) => head("POST /", "Transfer-Encoding: chunked") + body;

/** Gives each object's events in their order, and what the client received. */
async function observe({ createServer }, options, { app, talk, settings, setUp }) {
  const events = { server: [] };
  let count = 0;
  const watch = (name, emitter, names) => {
    events[name] ??= [];
    for (const event of names)
      emitter.on(event, (error) => events[name].push([event, error?.code].join(" ").trim()));
  };
  const server = createServer({ ...options, ...settings }, (request, response) => {
    const name = `${count++} ${request.method} ${request.url} ${request.httpVersion}`;
    watch(name, request, ["aborted", "error", "close"]);
    watch(`${name} response`, response, ["finish", "error", "close"]);
    response.sendDate = false;
    app(request, response, (note) => events[name].push(note));
  });
  setUp?.(server, (note) => events.server.push(note));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const client = await RawClient.connect(
    server.address().port,
    options.key && { rejectUnauthorized: false },
  );
  const received = await (typeof talk === "string" ? send(talk) : talk)(client);
  client.destroy();
  await once(server.close(), "close");
  // The pause lets stray events show. Which events are still to come is what is being compared.
  await sleep(10);
  return {
    seen: { events, received: abridge(received.replace(/Date: .*\r\n/g, "")) },
    stats: server.stats?.(),
  };
}

/** `assert` takes minutes to show how two long texts differ. */
const abridge = (text) =>
  text.replace(/x{99,}|\xe9{99,}/g, (run) => `<${run.length} of ${run[0]}>`);

const send = (text) => (client) => {
  client.write(text);
  return client.rest();
};

function echo(request, response, note) {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    note("end");
    const { rawHeaders, headers, rawTrailers, socket } = request;
    socket.served = (socket.served ?? 0) + 1;
    const isOfNode = [socket instanceof Socket, socket instanceof TLSSocket, socket.encrypted];
    const body = Buffer.concat(chunks).toString("latin1");
    response.end(
      JSON.stringify([
        rawHeaders,
        headers,
        rawTrailers,
        body,
        socket.served,
        isOfNode,
        socket.remoteAddress,
      ]),
    );
  });
}

const storage = new AsyncLocalStorage();

/** `fallback` is the cause for which Node's parser must read a request, or `any` if timing decides. */
const CASES = {
  "fields in their own case and order, and pipelining": {
    talk:
      head("GET /a/../b?`{}", "X-B:  1 ", "x-a:", "X-b: \xe9", "Cookie: a", "Cookie: b") +
      head("DELETE /2") +
      LAST,
  },
  "names that change from one request to the next, or that an object already has": {
    talk:
      ["A: 1", "a: 2", "Ab: 3", "Set-Cookie: 4", "__proto__: 5", "Constructor: 6", "1: 7"]
        .map((it) => head("GET /", it, "Z: 0"))
        .join("") + LAST,
  },
  maxHeadersCount: {
    setUp: (server) => Object.assign(server, { maxHeadersCount: 2 }),
    talk: head("GET /", "A: 1", "B: 2") + LAST,
    // Node 20 drops the extra fields. Node 26 refuses the head, which leaves no request to count.
    fallback: (seen) => (JSON.stringify(seen).includes("HTTP/1.1 431") ? [] : "unusual"),
  },
  "bodies by length and by chunks": {
    talk: `${head("PUT /", "Content-Length: 3")}abc${chunked("2\r\nab\r\nA\r\n0123456789\r\n0\r\n\r\n")}${LAST}`,
    fallback: "unusual",
  },
  "a body larger than every buffer": {
    talk: head("PUT /", "Content-Length: 3000000") + "x".repeat(3e6) + LAST,
    fallback: "any",
  },
  "HTTP/1.0, with no Host": {
    talk: "GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\nGET / HTTP/1.0\r\n\r\n",
  },
  "HTTP/1.1, with no Host": { talk: "GET / HTTP/1.1\r\n\r\n" },
  "150 fields": { talk: head("GET /", ...Array(150).fill("A: b")) + LAST },
  "100 Continue": {
    async talk(client) {
      client.write(head("PUT /", "Expect: 100-continue", "Content-Length: 1"));
      return (await client.readUntil("\r\n\r\n")) + (await send(`x${LAST}`)(client));
    },
    fallback: "any",
  },
  "early hints, and trailers that nobody announced": {
    app(_, response) {
      response.writeEarlyHints({ link: "</a.css>; rel=preload" });
      response.writeHead(299, "Odd", ["zZ", "1", "Aa", "\xe9", "zz", "3"]).write("é");
      response.addTrailers({ "X-End": "1" });
      response.end(Buffer.from("b"));
    },
    talk: LAST,
  },
  "drain, after writes that end near the high-water mark": {
    async app(_, response) {
      for (let short = 0; short < 12; short++) {
        if (!response.write("x".repeat(response.writableHighWaterMark - short)))
          await once(response, "drain");
        // The writer is slow, so that each write starts from an empty buffer.
        await sleep(1);
      }
      response.end();
    },
    talk: LAST,
  },
  "maxRequestsPerSocket, set after listen": {
    setUp: (server) =>
      server.on("listening", () => Object.assign(server, { maxRequestsPerSocket: 1 })),
    talk: head("GET /") + LAST,
  },
  "nginx's Connection: upgrade, with no Upgrade": {
    talk: head("GET /", "Connection: upgrade").repeat(2) + LAST,
  },
  "an offer of h2c that is declined": {
    async talk(client) {
      client.write(head("GET /", "Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c"));
      return (await client.readUntil('"]')) + (await send(LAST)(client));
    },
  },
  "a keep-alive that runs out": {
    settings: { keepAliveTimeout: 1, keepAliveTimeoutBuffer: 0 },
    talk: head("GET /"),
  },
  "a socket's timeout": {
    // The answer starts the timer again, so it must be longer than a busy machine takes to send that.
    app: (_, response) => response.setTimeout(400, () => response.end("late")),
    talk: LAST,
  },
  "a body that stalls past requestTimeout": {
    settings: { requestTimeout: 200, connectionsCheckingInterval: 20 },
    talk: `${head("PUT /", "Content-Length: 2")}x`,
    fallback: "slow",
  },
  "a head that stalls past headersTimeout": {
    settings: { headersTimeout: 500, connectionsCheckingInterval: 20 },
    talk: "GET / HTTP/1.1\r\nHos",
  },
  "a client that leaves in a body": {
    async talk(client) {
      client.socket.end(`${head("PUT /", "Content-Length: 2")}x`);
      return client.rest();
    },
    fallback: "slow",
  },
  "a client that resets during a response": {
    app: (_, response) => response.write("a"),
    async talk(client) {
      client.write(head("GET /"));
      const text = await client.readUntil("a\r\n");
      client.tcp.resetAndDestroy();
      return text;
    },
  },
  "AsyncLocalStorage, in callbacks and between requests": {
    app(_, response, note) {
      note(storage.getStore());
      storage.run("mine", () => response.end(() => note(storage.getStore())));
    },
    talk: LAST,
  },
  "the diagnostics channels": {
    setUp(server, note) {
      for (const name of ["http.server.request.start", "http.server.response.finish"]) {
        const listener = (message) => message.server === server && note(name);
        subscribe(name, listener);
        server.on("close", () => unsubscribe(name, listener));
      }
    },
    talk: LAST,
  },
  "an upgrade, behind a request": {
    setUp: (server) =>
      server.on("upgrade", (_, socket, first) => {
        socket.write(first);
        socket.once("data", (data) => socket.end(data));
      }),
    async talk(client) {
      client.write(head("GET /"));
      await client.readUntil("]");
      client.write(`${head("GET /", "Connection: Upgrade", "Upgrade: x")}first`);
      return (await client.readUntil("first")) + (await send("second")(client));
    },
    fallback: "upgrade",
  },
  "a clientError listener that writes": {
    setUp: (server, note) =>
      server.on("clientError", ({ code }, socket) => {
        note(code);
        socket.end("no");
      }),
    talk: "FOO / HTTP/1.1\r\n\r\n",
  },
};

for (const [name, talk] of Object.entries({
  "a bare line feed": "GET / HTTP/1.1\nHost: a\n\n",
  "a method in lower case": head("get /"),
  "a rare method": head("PURGE /") + LAST,
  "two spaces in the line": head("GET  /") + LAST,
  "both framings": head("POST /", "Content-Length: 1", "Transfer-Encoding: chunked"),
  "1,001 fields": head("GET /", ...Array(1000).fill("A: b")) + LAST,
  "a repeated length": head("POST /", "Content-Length: 1", "Content-Length: 1"),
  "a head that is too large": head("GET /", `A: ${"a".repeat(17_000)}`),
  "trailers in a request": chunked("1\r\na\r\n0\r\nT: v\r\n\r\n") + LAST,
  "a chunk's extension": chunked("1\r\na\r\n1;x=y\r\nb\r\n0\r\n\r\n") + LAST,
  "a chunk that runs over": chunked("1\r\nab\r\n0\r\n\r\n"),
  "a chunk's size that is no number": chunked("1\r\na\r\nx\r\n"),
})) {
  CASES[name] = { talk, fallback: "any" };
}

const piece = fc.oneof(
  fc.constantFrom("", "a", "é😀", "x".repeat(70_000)),
  fc.constantFrom(0, 3, 20_000).map((length) => Buffer.alloc(length, 0xe9)),
);
const step = fc.oneof(
  fc.tuple(
    fc.constant("setHeader"),
    fc.constantFrom("X-A", "Set-Cookie", "Trailer"),
    fc.constantFrom("1", ["é", "b"]),
  ),
  fc.tuple(fc.constant("writeHead"), fc.constantFrom(200, 204, 304, 404)),
  fc.tuple(fc.constant("write"), piece),
  fc.tuple(fc.constant("write"), fc.constant("c3a9"), fc.constantFrom("hex", "latin1", "utf16le")),
  fc.constantFrom(["flushHeaders"], ["wait"]),
);
const script = fc.record({
  steps: fc.array(step, { maxLength: 5 }),
  ending: fc.oneof(fc.tuple(fc.constant("end"), piece), fc.constantFrom(["end"], ["destroy"])),
  line: fc.constantFrom("GET /", "HEAD /", "POST /"),
});
const conversation = fc.record({
  scripts: fc.array(script, { minLength: 1, maxLength: 3 }),
  isPipelined: fc.boolean(),
  dribbles: fc.boolean(),
});

/** Node joins a tick's chunks only if their response has its turn by then, which is a race. */
function joinChunks(text) {
  return text
    .split(/(?=HTTP\/1\.1 \d{3} )/)
    .map((response) => {
      let end = response.indexOf("\r\n\r\n") + 4;
      let joined = response.slice(0, end);
      while (joined.includes("Transfer-Encoding: chunked")) {
        const line = /^[1-9a-f]\w*\r\n/.exec(response.slice(end));
        if (line === null) break;
        const start = end + line[0].length;
        end = start + Number.parseInt(line[0], 16) + 2;
        assert.equal(response.slice(end - 2, end), "\r\n");
        joined += response.slice(start, end - 2);
      }
      return joined + response.slice(end);
    })
    .join("");
}

/** A generated app pauses for this long between steps, and before it destroys a response. */
const APP_PAUSE_MS = 15;

function caseOf({ scripts, isPipelined, dribbles }) {
  // Whether a pipelined request has begun when its connection is destroyed is a matter of timing.
  const cut = scripts.findIndex(({ ending }) => ending[0] === "destroy");
  const played = cut < 0 ? scripts : scripts.slice(0, cut + 1);
  const heads = played.map(({ line }, index) =>
    head(line + index, ...(index === played.length - 1 ? ["Connection: close"] : [])),
  );
  return {
    async app(request, response, note) {
      const { steps, ending } = played[request.url.slice(1)];
      if (ending[0] === "destroy" && !response.socket) await once(response, "socket");
      for (const [name, ...values] of [
        ...steps,
        ...(ending[0] === "destroy" ? [["wait"]] : []),
        ending,
      ]) {
        try {
          if (name === "wait") await sleep(APP_PAUSE_MS);
          else response[name](...values);
        } catch (error) {
          note(error.code);
          if (name !== "end") continue;
          // A response that is destroyed ahead of its turn leaves Node's connection open for ever.
          if (!response.socket) await once(response, "socket");
          await sleep(APP_PAUSE_MS).then(() => response.destroy());
        }
      }
    },
    async talk(client) {
      for (const text of isPipelined ? [heads.join("")] : heads) {
        for (const part of dribbles ? [text.slice(0, 9), text.slice(9)] : [text]) {
          client.write(part);
          // The client is slow, so that its parts tend to arrive in separate reads.
          await sleep(1);
        }
      }
      return joinChunks(await client.rest());
    },
  };
}

for (const [index, handoff] of HANDOFFS.entries()) {
  for (const isSecure of index % 2 === 0 ? [false] : [false, true]) {
    describe(`node:http and ${handoff}${isSecure ? ", over TLS" : ""}`, { concurrency: 4 }, () => {
      const { cert, key } = isSecure ? testCertificate() : {};
      const options = isSecure ? { cert, key } : {};
      async function compare(given) {
        const each = { app: echo, ...given };
        const theirs = await observe(isSecure ? https : http, options, each);
        const ours = await observe(isSecure ? ourHttps : ourHttp, { ...options, handoff }, each);
        assert.deepEqual(ours.seen, theirs.seen);
        const { fallbacks } = ours.stats;
        return {
          seen: theirs.seen,
          causes: Object.keys(fallbacks).filter((it) => fallbacks[it] > 0),
        };
      }
      for (const [name, given] of Object.entries(CASES)) {
        test(name, { timeout: 30_000 }, async () => {
          const { seen, causes } = await compare(given);
          const expected =
            typeof given.fallback === "function" ? given.fallback(seen) : given.fallback;
          if (expected !== "any") assert.deepEqual(causes, [expected ?? []].flat());
        });
      }
      test("generated responses", { timeout: 60_000 }, () =>
        fc.assert(
          fc.asyncProperty(conversation, async (given) => void (await compare(caseOf(given)))),
          { seed: 2 * index + Number(isSecure), numRuns: 25, endOnFailure: true },
        ),
      );
    });
  }
}
