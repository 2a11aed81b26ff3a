import assert from "node:assert/strict";
import { BlockList } from "node:net";
import { test } from "node:test";
import { serve } from "handoff-http";

const fetch = () => new Response("ok");
const LOCAL = { port: 0, hostname: "127.0.0.1" };

function start(t, options) {
  const server = serve(options);
  t.after(() => server.stop(true));
  return server;
}

test("another server's way to keep clients out is an error that names ours", (t) => {
  const cases = [
    [/"hostname"/, "127.0.0.2", "host Host HOST address bind ip listen bind_address"],
    [/"unix"/, "app.sock", "UNIX path socket socketPath"],
    [/"hostname" and "port"/, 0, "fd cid"],
    [/"hostname" and "port"/, "vsock", "transport"],
    [/"ipv6Only"/, true, "ipv6only"],
    [/"tls"/, { cert: "a", key: "b" }, "https ssl SSL TLS Tls serverOptions secureContext"],
    [/"tls"/, "secret", "cert key certFile keyFile pfx ca crl ciphers minVersion"],
    [/"tls"/, true, "secure requestCert rejectUnauthorized"],
    [/"tls"/, "https", "protocol"],
    [/"tls"/, () => {}, "SNICallback"],
    [/"maxConnections"/, 1, "maxconnections max_connections"],
    [/"http1"/, false, "HTTP1"],
    [/requestIP/, new BlockList(), "blockList"],
    [/server\.stop/, new AbortController().signal, "signal"],
  ];
  for (const [advice, value, names] of cases) {
    for (const name of names.split(" ")) {
      assert.throws(
        () => start(t, { ...LOCAL, fetch, [name]: value }),
        ({ code, message }) =>
          /^ERR_HANDOFF_\w+_OPTION$/.test(code) &&
          message.includes(`"${name}"`) &&
          advice.test(message) &&
          !message.includes("secret"),
        name,
      );
    }
  }
  const websocket = { verifyClient: () => false };
  assert.throws(() => start(t, { ...LOCAL, fetch, websocket }), /verifyClient.*in fetch/);
});

test("with no hostname, a slip does not bind every interface", (t) => {
  class App {
    port = 0;
    fetch = fetch;
    get host() {
      return "127.0.0.1";
    }
  }
  assert.throws(() => start(t, new App()), /"host".*"hostname"/);
  for (const name of ["host", "hostName", "HOSTNAME", "host_name"])
    assert.throws(() => start(t, { port: 0, fetch, [name]: "127.0.0.1" }), /"hostname"/, name);
});

test("what opens no door is ignored", async (t) => {
  class App {
    path = "/";
    address = "1 Main Street";
    _host = "example.test";
    fetch = fetch;
    listen() {}
    static() {}
  }
  const agreeing = { host: "127.0.0.1", PORT: 80, transport: "tcp", protocol: "http" };
  for (const app of [new App(), { fetch, id: "a", https: false, ca: null, ...agreeing }]) {
    const { url } = start(t, Object.assign(app, LOCAL));
    assert.equal(await (await globalThis.fetch(url)).text(), "ok");
  }
});
