// Runs one app on Bun and on Handoff, and compares what its handlers and its client see.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import app, { CASES } from "../fixtures/websocket-cases.mjs";
import { fixture, launch, listening, ROOT } from "../support/child.js";
import { clientsOf, hasOnlyAddon, head, inEveryMode, until } from "../support/harness.js";

const HANDSHAKE = [
  "Connection: Upgrade",
  "Upgrade: websocket",
  "Sec-WebSocket-Version: 13",
  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
];

async function observe({ connect, json }, name) {
  const { head: change = (text) => text, frames, endsAbruptly } = CASES[name];
  const client = await connect(change(head(`GET /${encodeURIComponent(name)}`, ...HANDSHAKE)));
  const seen = {};
  if (endsAbruptly) await client.rest();
  else {
    const { status, headers, body } = await client.response({ bodiless: name.includes("ersion") });
    const fields = Object.entries(headers).filter(([key]) => /^(sec-|x-)/.test(key));
    Object.assign(seen, { status, body, headers: Object.fromEntries(fields) });
    if (status === 101) {
      if (frames) client.write(frames);
      seen.frames = await readToClose(client);
    }
  }
  client.destroy();
  return { ...seen, notes: await json("/notes") };
}

async function readToClose(client) {
  const read = async (length) => Buffer.from(await client.read(length), "latin1");
  const frames = [];
  for (let first; first !== 0x88; ) {
    let length;
    [first, length] = await read(2);
    if (length === 126) length = (await read(2)).readUInt16BE();
    else if (length === 127) length = Number((await read(8)).readBigUInt64BE());
    const data = await read(length);
    const shown = length > 125 ? createHash("sha1").update(data).digest() : data;
    frames.push([first, shown.toString("hex")]);
  }
  return frames;
}

async function observeAll(clients) {
  const all = {};
  for (const name of Object.keys(CASES)) all[name] = await observe(clients, name);
  return all;
}

async function observeBun(t) {
  const script = `import app from ${JSON.stringify(fixture("websocket-cases.mjs"))};
    console.log(Bun.serve({ ...app, port: 0, hostname: "127.0.0.1" }).url.href);`;
  const bun = `${ROOT}bench/node_modules/bun/bin/bun.exe`;
  const options = { env: { DO_NOT_TRACK: "1" } };
  const { url } = await listening(launch(t, bun, ["--no-install", "-e", script], options));
  return observeAll(clientsOf(t, url));
}

let onBun;

inEveryMode(
  "a WebSocket",
  (it) => {
    it("does what Bun's does", async (start, t) => {
      if (hasOnlyAddon) return t.skip("needs Bun");
      onBun ??= observeBun(t);
      const expected = await onBun;
      assert.deepEqual(expected["a long reason"].notes[0], ["close", 4400, "x".repeat(123), 3]);
      assert.deepEqual(await observeAll(start(app)), expected);
    });

    it("says so where it cannot, or where Bun would send something else", async (start) => {
      let ws;
      const { server, webSocket } = start({
        fetch: (request, server) => void server.upgrade(request),
        websocket: { open: (opened) => (ws = opened) },
      });
      await webSocket();
      assert.throws(() => ws.send(new Blob(["a"])), /cannot be a Blob.*arrayBuffer/);
      assert.throws(() => server.publish("nobody's", { a: 1 }), /string or bytes, not { a: 1 }/);
      for (const code of [999, 1004, 1015, 5000]) assert.throws(() => ws.close(code), /close code/);
      assert.deepEqual([ws.readyState, server.pendingWebSockets], [1, 1]);
    });
  },
  ({ secure }) => !secure,
);

inEveryMode("a server", (it) => {
  it("gives its address and protocol", async (start, _, mode) => {
    const { server } = start(() => new Response());
    assert.deepEqual(server.address, { address: "127.0.0.1", family: "IPv4", port: server.port });
    assert.equal(server.protocol, mode.secure ? "https" : "http");
    void server.stop();
    assert.equal(server.address, null);
  });

  it("gives the address that its hostname resolved to", async (start) => {
    const { address } = start({ fetch: () => new Response(), hostname: "localhost" }).server;
    assert.match(`${address.address} ${address.family}`, /^(127\.0\.0\.1 IPv4|::1 IPv6)$/);
  });

  it("closes what is open when it is disposed of", async (start) => {
    for (const symbol of [Symbol.dispose, Symbol.asyncDispose]) {
      const { server, connect } = start({ fetch: () => new Promise(() => {}), stopTimeout: 0 });
      const client = await connect(head("GET /"));
      await until(() => server.pendingRequests === 1);
      await server[symbol]();
      if (symbol === Symbol.asyncDispose) assert.equal(server.stats().openConnections, 0);
      assert.equal(await client.rest(), "");
      await assert.rejects(connect(), { code: "ECONNREFUSED" });
    }
  });
});
