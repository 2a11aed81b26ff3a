// What only HTTP/2 has: over TLS by ALPN, and in the clear by prior knowledge.

import assert from "node:assert/strict";
import { once } from "node:events";
import { constants } from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import { deferred, head, inEveryMode, pattern, until } from "../support/harness.js";

const ok = () => new Response("ok");
const textOf = async (answer) => (await answer).body.text();

inEveryMode("HTTP/2", define, ({ quic }) => !quic);

function define(it) {
  it("announces the limits that it was given", async (start) => {
    const http2 = {
      streamWindowSize: 100_000,
      connectionWindowSize: 300_000,
      maxFrameSize: 20_000,
      maxConcurrentStreams: 7,
    };
    const client = start({ fetch: ok, http2 }).multiplexed();
    await textOf(client.request("/"));
    const { remoteSettings: given, state } = client.session;
    assert.deepEqual(
      [
        given.initialWindowSize,
        state.remoteWindowSize,
        given.maxFrameSize,
        given.maxConcurrentStreams,
      ],
      Object.values(http2),
    );
  });

  it("can be the only protocol, or be turned off", async (start, _, mode) => {
    const only = start({ fetch: ok, http1: false });
    assert.equal(await textOf(only.multiplexed().request("/")), "ok");
    if (mode.secure) await assert.rejects(only.raw(head("GET /")));
    else assert.equal((await only.raw(head("GET /"))).status, 505);
    const off = start({ fetch: ok, http2: false });
    await assert.rejects(off.multiplexed().request("/"));
    assert.equal((await off.raw(head("GET /"))).body, "ok");
  });

  it("says GOAWAY to an idle client, however much it pings", async (start) => {
    const app = start(() => app.skip(200, 4).then(ok));
    const client = app.multiplexed();
    assert.equal(await textOf(client.request("/")), "ok");
    const { session } = client;
    const goAway = once(session, "goaway");
    await until(() => {
      if (session.closed || session.destroyed) return true;
      session.ping(() => {});
      return app.skip(10);
    });
    assert.equal((await goAway)[0], constants.NGHTTP2_NO_ERROR);
  });

  it("finishes open streams on stop(), even one that waits for its window", async (start) => {
    const release = deferred();
    const body = pattern(10_000);
    const app = start(({ url }) =>
      url.endsWith("slow") ? release.promise.then(ok) : new Response(body),
    );
    const [busy, narrow] = [
      app.multiplexed(),
      app.multiplexed({ settings: { initialWindowSize: 0 } }),
    ];
    const slow = busy.request("/slow");
    const waiting = await narrow.request("/");
    const { session } = narrow;
    await until(() => app.server.stats().totalRequests === 2);
    const goAway = once(busy.session, "goaway");
    const stopped = app.server.stop();
    // The streams must outlive the 250 ms that a stop gives to idle connections.
    await Promise.all([goAway, sleep(400)]);
    release.resolve();
    session.settings({ initialWindowSize: 65_535 });
    assert.equal(await textOf(slow), "ok");
    assert.ok(body.equals(Buffer.from(await waiting.body.arrayBuffer())));
    await stopped;
  });
}
