import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { serve } from "handoff-http";
import { Hono } from "hono";
import { csrf } from "hono/csrf";
import { clientsOf, HANDOFFS, head } from "./support/harness.js";
import { NGINX, startNginx } from "./support/nginx.js";
import { scratchFolder } from "./support/workers.js";

const whoAsks = (request, server) =>
  new Response(`${server.requestIP(request)?.address} ${request.url}`);

function start(t, options) {
  const place = options.unix ? {} : { port: 0, hostname: "127.0.0.1" };
  const server = serve({ fetch: whoAsks, ...place, ...options });
  t.after(() => server.stop(true));
  return server;
}

test("a proxy is believed only if it is listed, from the right, and in one family", async (t) => {
  const proxies = ["loopback", "10.0.0.0/8", "fd00::/8"];
  const [legacy, standard] = ["x-forwarded", "forwarded"].map((header) => ({ header, proxies }));
  const [plain, both] = [
    "http://example.test/a?b",
    ["X-Forwarded-For: 1.1.1.1", "X-Forwarded-Proto: https", "Forwarded: for=2.2.2.2;host=b.test"],
  ];
  for (const [trustProxy, fields, expected] of [
    [undefined, both, `127.0.0.1 ${plain}`],
    [{ ...legacy, proxies: ["10.0.0.1", "unix"] }, both, `127.0.0.1 ${plain}`],
    [legacy, both, "1.1.1.1 https://example.test/a?b"],
    [standard, both, "2.2.2.2 http://b.test/a?b"],
    [legacy, [], `127.0.0.1 ${plain}`],
    [
      legacy,
      ["X-Forwarded-For: 10.9.9.9, 3.3.3.3", "X-Forwarded-For: 10.0.0.2:81, fd00::1"],
      `3.3.3.3 ${plain}`,
    ],
    [legacy, ["X-Forwarded-For: 1.1.1.1, unknown"], `undefined ${plain}`],
    [
      legacy,
      ["X-Forwarded-Host: evil.test, Shop.test:443", "X-Forwarded-Proto: WSS"],
      "127.0.0.1 https://shop.test/a?b",
    ],
    [legacy, ["X-Forwarded-Host: a.test/admin?"], "The URL is invalid"],
    [legacy, ["X-Forwarded-Proto: javascript"], "The URL is invalid"],
    [
      standard,
      [
        'Forwarded: for=6.6.6.6;host=evil.test, For="[2001:db8::1]:4711";proto=https;host="c.test:8443", for=10.0.0.2;proto=http',
      ],
      "2001:db8::1 https://c.test:8443/a?b",
    ],
    [standard, ['Forwarded: for=6.6.6.6;x=", for=4.4.4.4'], `4.4.4.4 ${plain}`],
    [standard, ['Forwarded: x="', 'Forwarded: for="4.4.4.4";by="a\\",b"'], `4.4.4.4 ${plain}`],
    [
      standard,
      ['Forwarded: for=203.0.113.9;host="app.example;for=10.1.1.1"'],
      `203.0.113.9 ${plain}`,
    ],
    [standard, ['Forwarded: for=203.0.113.9;by="a,for=10.1.1.1"'], `203.0.113.9 ${plain}`],
    [standard, ['Forwarded: for=203.0.113.9;by="a\\";for=10.1.1.1"'], `203.0.113.9 ${plain}`],
    [standard, ['Forwarded: for=203.0.113.9;host="a";For="10.1.1.1"'], "The URL is invalid"],
    [standard, ['Forwarded: for=203.0.113.9;host="a\\"'], "The URL is invalid"],
    [
      standard,
      ["Forwarded: for=[2001:db8::1]:80; ;host=c.test:81"],
      "2001:db8::1 http://c.test:81/a?b",
    ],
    [standard, ["Forwarded: for=1.1.1.1,\xa0for=10.0.0.2"], "The URL is invalid"],
    [legacy, ["X-Forwarded-For: 1.1.1.1,\xa010.0.0.2"], `undefined ${plain}`],
    [legacy, ["X-Forwarded-Proto: https\xa0"], "The URL is invalid"],
  ]) {
    const { body } = await clientsOf(t, start(t, { trustProxy }).url).raw(
      head("GET /a?b", ...fields),
    );
    assert.equal(body, expected, `${fields}`);
  }
});

for (const handoff of HANDOFFS) {
  test(
    `behind the example nginx, on a Unix socket, csrf() tells its own site (${handoff})`,
    NGINX,
    async (t) => {
      const app = new Hono().use(csrf()).post("/", (c) => whoAsks(c.req.raw, c.env));
      const post = async (proxies, origin) => {
        const unix = `${scratchFolder(t)}/app.sock`;
        start(t, {
          unix,
          handoff,
          fetch: app.fetch,
          trustProxy: { header: "x-forwarded", proxies },
        });
        const { send, url } = await startNginx(t, [`unix:${unix}`, `unix:${unix}`], {
          secure: true,
        });
        const forged = { "x-forwarded-for": "6.6.6.6", "x-forwarded-host": "evil.test" };
        const { body } = await send({
          method: "POST",
          headers: { origin: origin ?? url.origin, ...forged },
        });
        return (await body.text()).replace(url.port, "PORT");
      };
      assert.equal(await post(["unix"]), "127.0.0.1 https://127.0.0.1:PORT/");
      assert.equal(await post(["unix"], "https://evil.test"), "Forbidden");
      assert.equal(await post(["loopback"]), "Forbidden");
    },
  );
}

test("a Unix socket replaces only one that a crash has left, and goes at the stop", async (t) => {
  const folder = scratchFolder(t);
  const [unix, other] = [`${folder}/app.sock`, `${folder}/notes`];
  const crash =
    'require("net").createServer().listen(process.argv[1], () => process.kill(process.pid, 9))';
  assert.throws(() => execFileSync(process.execPath, ["-e", crash, unix]));
  assert.ok(existsSync(unix));
  const server = start(t, { unix });
  assert.deepEqual([server.url.href, server.address], [`unix://${unix}`, null]);
  writeFileSync(other, "mine");
  for (const taken of [unix, other])
    assert.throws(() => start(t, { unix: taken }), {
      code: "EADDRINUSE",
      message: new RegExp(taken),
    });
  assert.throws(() => start(t, { unix: `${folder}/${"a".repeat(200)}` }), /cannot listen on/);
  await server.stop();
  assert.deepEqual([unix, other].map(existsSync), [false, true]);
});
