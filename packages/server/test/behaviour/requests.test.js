import assert from "node:assert/strict";
import { inspect } from "node:util";
import fc from "fast-check";
import { deferred, head, inEveryMode, NodeRequest, until } from "../support/harness.js";

const describeRequest = ({ method, url, headers }) =>
  Response.json({ method, url, headers: Object.fromEntries(headers) });
const seen = async (app, text) => JSON.parse((await app.raw(text)).body);

inEveryMode("requests", (it) => {
  it("carry any method", async (start) => {
    const app = start(describeRequest);
    for (const method of ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "PURGE"]) {
      assert.equal((await seen(app, head(`${method} /`))).method, method);
    }
    assert.equal((await app.raw(head("CONNECT example.test:443"))).status, 501);
  });

  it("join repeated cookies with a semicolon, and other fields with a comma", async (start) => {
    const app = start(({ headers }) =>
      Response.json([headers.get("Cookie"), headers.get("x-a"), [...headers]]),
    );
    const text = head("GET /", "Cookie: a=1", "X-A: 1", "X-Empty:", "cookie: b=2", "x-a: 2");
    const all = [
      ["cookie", "a=1; b=2"],
      ["host", "example.test"],
      ["x-a", "1, 2"],
      ["x-empty", ""],
    ];
    assert.deepEqual(await seen(app, text), ["a=1; b=2", "1, 2", all]);
  });

  it("get 400 for a bad Host", async (start) => {
    const app = start(describeRequest);
    const hosts = [
      "",
      "a/b",
      "a:99999",
      "a b",
      "u@a",
      "a?b",
      "a#b",
      "[::1",
      "1.2.3.4.5",
      "a%00",
      "é",
    ];
    for (const lines of [
      ...hosts.map((host) => `Host: ${host}\r\n`),
      "",
      "Host: a\r\nHost: b\r\n",
    ]) {
      assert.equal((await app.raw(`GET / HTTP/1.1\r\n${lines}\r\n`)).status, 400, lines);
    }
  });

  it("get the listener's host on HTTP/1.0 without one", async (start) => {
    const app = start(describeRequest);
    assert.equal((await seen(app, "GET /a HTTP/1.0\r\n\r\n")).url, `${app.server.url}a`);
  });

  it("have odd targets normalised", async (start) => {
    const app = start(describeRequest);
    const { protocol } = app.server.url;
    const cases = {
      "OPTIONS *": "example.test/*",
      "GET //": "example.test//",
      "GET //other.test/a": "example.test//other.test/a",
      "GET /a/../b": "example.test/b",
      "GET /a/%2E%2e/b?c=/../": "example.test/b?c=/../",
      "GET /caf\xc3\xa9": "example.test/caf%C3%A9",
      "GET http://Other.test/a?b": "other.test/a?b",
      "GET http://other.test?b": "other.test/?b",
    };
    for (const [line, url] of Object.entries(cases)) {
      assert.equal((await seen(app, head(line))).url, `${protocol}//${url}`);
    }
  });

  it("have the URL that `new URL` gives, for any host and target", async (start) => {
    const app = start(({ url }) => new Response(url));
    const joined = (...parts) =>
      fc.array(fc.constantFrom(...parts), { maxLength: 6 }).map((all) => all.join(""));
    const hosts = joined(
      "a",
      "B",
      "1",
      "0x",
      ".",
      "-",
      "xn--",
      "127.0.0.1",
      ":80",
      ":443",
      ":081",
      "[::1]",
    );
    const paths = joined(
      "/",
      ".",
      "..",
      "%2e",
      "%",
      "a",
      "?",
      "'",
      "\\",
      "{",
      "^",
      "|",
      "[",
      '"',
      "~",
    );
    let client = await app.connect();
    const property = fc.asyncProperty(
      fc.oneof(hosts, fc.constant("a")),
      paths,
      async (host, path) => {
        client.write(`GET /${path} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
        const { status, body } = await client.response();
        const url = `${app.server.url.protocol}//${host}/${path}`;
        if (status === 200) return assert.equal(body, new URL(url).href);
        assert.ok(host === "" || !URL.canParse(url), `${url} was refused`);
        client = await app.connect();
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("may have large headers, up to the limit", async (start) => {
    const app = start(({ headers }) => new Response(String(headers.get("big").length)));
    for (const size of [10_000, 60_000]) {
      assert.equal((await app.raw(head("GET /", `Big: ${"x".repeat(size)}`))).body, String(size));
    }
    assert.equal((await app.raw(head("GET /", `Big: ${"x".repeat(66_000)}`))).status, 431);
  });

  it("are served as HTTP/1.1 when they ask to upgrade to h2c", async (start) => {
    const app = start(() => new Response("plain"));
    const upgrade = head(
      "GET /",
      "Connection: Upgrade, HTTP2-Settings",
      "Upgrade: h2c",
      "HTTP2-Settings: AAMAAABk",
    );
    const client = await app.connect(upgrade);
    assert.equal((await client.response()).body, "plain");
    client.write(head("GET /"));
    assert.equal((await client.response()).body, "plain");
  });

  it("keep their own headers, URL and address after the response or an abort", async (start) => {
    const kept = [];
    const arrived = deferred();
    const app = start((request) => {
      if (kept.push(request) !== 2) return new Response();
      arrived.resolve();
      return new Promise(() => {});
    });
    const first = await app.connect(head("GET /first", "X-Who: first"));
    await first.response();
    const second = await app.connect(head("GET /second", "X-Who: second"));
    const ports = [first, second].map((client) => client.socket.localPort);
    await arrived.promise;
    second.destroy();
    await until(() => app.server.pendingRequests === 0);
    for (let count = 0; count < 40; count++)
      await app.text("/", { headers: { filler: "x".repeat(9000) } });
    for (const [index, who] of ["first", "second"].entries()) {
      assert.ok(kept[index].url.endsWith(`//example.test/${who}`));
      assert.equal(kept[index].headers.get("x-who"), who);
      const address = { address: "127.0.0.1", port: ports[index], family: "IPv4" };
      assert.deepEqual(app.server.requestIP(kept[index]), address);
    }
    assert.equal(app.server.requestIP(new Request("http://a/")), null);
  });

  it("pass for standard Requests", async (start, _, mode) => {
    const upstream = start({
      tls: undefined,
      fetch: async (request) =>
        Response.json([request.method, request.headers.get("x-a"), await request.text()]),
    });
    const app = start(async (request) => {
      assert.ok(request instanceof Request && request instanceof NodeRequest);
      assert.ok(request.headers instanceof Headers && request.body instanceof ReadableStream);
      assert.match(inspect(request), /^Request {.*method: 'POST'.*x-a/s);
      assert.deepEqual([String(request), request.redirect], ["[object Request]", "follow"]);
      if (request.url.endsWith("/init")) {
        const copy = new Request(request, { headers: { "x-a": "changed" } });
        assert.ok(request.bodyUsed && copy instanceof Request);
        return Response.json([copy.method, copy.headers.get("x-a"), await copy.text()]);
      }
      if (request.url.endsWith("/moved")) return fetch(new Request(upstream.server.url, request));
      const response = await fetch(request);
      assert.ok(response instanceof Response);
      return response;
    });
    const post = {
      method: "POST",
      body: "body",
      headers: { "x-a": "1", host: upstream.server.url.host },
    };
    assert.deepEqual(await app.json("/init", post), ["POST", "changed", "body"]);
    assert.deepEqual(await app.json("/moved", post), ["POST", "1", "body"]);
    // That URL would be https, with a certificate that this process's fetch does not trust.
    if (mode.secure) return;
    assert.deepEqual(await app.json("/fetch", post), ["POST", "1", "body"]);
  });
});
