import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { clientsOf } from "../../server/test/support/harness.js";
import { allowedHosts } from "../dist/other-sites.js";
import { HANDOFFS, runLab, scratchFolder } from "./support.js";

const NDT7 = ["net.measurementlab.ndt.v7"];

/** A page, a folder's file, the native route, JS routes, and no route. */
const PATHS = ["/", "/assets/icon.svg", "/native/api/10", "/api/10", "/lab/status", "/missing"];

async function statusOf(answer) {
  const { statusCode, body } = await answer;
  await body.text();
  return statusCode;
}

for (const handoff of HANDOFFS) {
  test(`another site's Origin opens no WebSocket and changes nothing (${handoff})`, async (t) => {
    const lab = await runLab(t, ["--handoff", handoff]);
    const own = lab.origins.plain;
    const { send, webSocket } = clientsOf(t, own);
    const sockets = ["/bench/echo", "/ndt/v7/download", "/ndt/v7/upload"];
    const changes = [
      ["PUT", "/api/2"],
      ["POST", "/bench/post"],
      ["PUT", "/lab/results/a.csv"],
    ];
    for (const origin of ["https://example.test", "null", "http://127.0.0.1:1", `${own}.test`]) {
      for (const path of sockets) await assert.rejects(webSocket(path, NDT7, { origin }), /403/);
      for (const [method, path] of changes) {
        const init = { method, body: "{}", headers: { origin } };
        assert.equal(await statusOf(send(path, init)), 403, `${origin} ${path}`);
      }
    }
    assert.ok(!existsSync(`${lab.folder}/results/a.csv`));
    for (const origin of [own, undefined]) {
      for (const path of sockets) (await webSocket(path, NDT7, { origin })).terminate();
      const init = { method: "PUT", body: "{}", headers: { origin } };
      assert.equal(await statusOf(send("/api/2", init)), 200);
    }
  });

  test(`on loopback, another site's Host gets 403 on every route (${handoff})`, async (t) => {
    const lab = await runLab(t, ["--handoff", handoff]);
    const trust = { ca: readFileSync(lab.ca), certFile: lab.ca, servername: "localhost" };
    const plain = clientsOf(t, lab.origins.plain);
    const [http2, http3] = [false, true].map((quic) =>
      clientsOf(t, lab.origins.http2, { quic }).multiplexed(trust),
    );
    const senders = {
      "HTTP/1.1": plain.send,
      "HTTP/2": (...args) => http2.request(...args),
      "HTTP/3": (...args) => http3.request(...args),
    };
    const own = ["localhost:3000", "LOCALHOST", "a.localhost", "127.0.0.9:1", "[::1]:3000"];
    const others = ["example.test", "localhost.example.test", "127.0.0.1.example.test", "loopback"];
    for (const [protocol, send] of Object.entries(senders)) {
      for (const path of PATHS) {
        for (const host of [...own, ...others]) {
          const expected = others.includes(host) ? 403 : path === "/missing" ? 404 : 200;
          const status = await statusOf(send(path, { headers: { host } }));
          assert.equal(status, expected, `${protocol} ${host}${path}`);
        }
      }
    }
    // A page that has pointed its own name at loopback sends an Origin that agrees with its Host.
    const rebound = { origin: "http://example.test", headers: { host: "example.test" } };
    await assert.rejects(plain.webSocket("/bench/echo", [], rebound), /403/);
  });
}

test("Hosts are limited for every way of writing loopback, and not on a network's address", () => {
  for (const host of ["127.0.0.9", "127.1", "LocalHost", "0:0:0:0:0:0:0:1", "::ffff:127.0.0.1"])
    assert.deepEqual(allowedHosts(host, undefined).slice(0, 2), ["loopback", "localhost"], host);
  for (const host of ["0.0.0.0", "::", "192.0.2.1", "fe80::1%eth0"])
    assert.equal(allowedHosts(host, undefined), undefined, host);
  assert.ok(allowedHosts("Lab.Test", undefined).includes("lab.test"));
});

test("the names in the user's own certificate are no other site's", (t) => {
  const key = ["-newkey", "ed25519", "-nodes", "-keyout", `${scratchFolder(t)}/key.pem`];
  const names = [
    "-subj",
    "/CN=a",
    "-addext",
    "subjectAltName=DNS:Lab.Test,IP:192.0.2.1,DNS:b.test",
  ];
  const cert = execFileSync("openssl", ["req", "-x509", ...key, ...names], { stdio: "pipe" });
  assert.deepEqual(allowedHosts("127.0.0.1", `${cert}`).slice(-2), ["lab.test", "b.test"]);
});
