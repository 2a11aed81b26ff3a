import assert from "node:assert/strict";
import { serveFixture } from "../support/child.js";
import { clientsOf, head, inEveryMode } from "../support/harness.js";

async function serveLogged(t, mode, format) {
  const server = await serveFixture(t, "service.mjs", mode, format ? ["--log", format] : []);
  const lines = async () => {
    if (process.platform === "win32") server.child.stdin.end();
    else server.child.kill("SIGTERM");
    return (await server.exit).stdout.trimEnd().split("\n").slice(1);
  };
  return { ...server, ...clientsOf(t, server.url, mode), lines };
}

inEveryMode("logs", (it) => {
  it("give each connection and request as a JSON line", async (_, t, mode) => {
    const app = await serveLogged(t, mode, "json");
    await app.text("/echo?a=1", { method: "POST", body: "12345" });
    await app.text("/fixed");
    const [open, posted, ...rest] = (await app.lines()).map((line) => JSON.parse(line));
    const version = mode.quic ? "3" : "2";
    const alpn = mode.secure ? `h${version}` : null;
    assert.match(open.peer, /^127\.0\.0\.1:\d+$/);
    assert.deepEqual([open.event, open.alpn, open.pid], ["open", alpn, app.child.pid]);
    const { time, ms, ...request } = posted;
    assert.ok(Math.abs(Date.parse(time) - Date.now()) < 60_000 && ms > 0);
    assert.deepEqual(request, {
      ...{ pid: open.pid, event: "request", connection: open.connection },
      ...{
        protocol: mode.secure ? `HTTP/${version}` : "HTTP/1.1",
        method: "POST",
        path: "/echo?a=1",
      },
      ...{ status: 200, bytesReceived: 5, bytesSent: 5, complete: true },
    });
    assert.equal(rest.find(({ path }) => path === "/fixed").bytesSent, 5);
    const close = rest.find(
      ({ event, connection }) => event === "close" && connection === open.connection,
    );
    assert.deepEqual([close.peer, close.alpn, close.error], [open.peer, alpn, null]);
  });

  it("as text keep a client's bytes harmless, and name what went wrong", async (_, t, mode) => {
    const app = await serveLogged(t, mode, "text");
    await app.raw(head("GET /\xe2\x80\xa8\xc2\x9b"));
    await (await app.connect("NOT HTTP\r\n\r\n")).rest();
    const leaving = await app.connect(head("GET /slow?ms=5000"));
    await app.printed(/slow began/);
    leaving.destroy();
    await app.printed(/GET \/slow\?ms=5000 - in=0 out=0 [\d.]+ms incomplete/);
    const log = (await app.lines()).join("\n");
    assert.match(
      log,
      /Z \d+#1 request HTTP\/1.1 GET \/%E2%80%A8%C2%9B 200 in=0 out=\d+ [\d.]+ms$/m,
    );
    assert.match(log, /#2 close 127\S+ alpn=none requests=0 \S+ error="invalid/);
  });

  it("are off unless asked for", async (_, t, mode) => {
    const app = await serveLogged(t, mode);
    await app.text();
    assert.deepEqual(await app.lines(), []);
  });
});
