// The same script runs on Bun and on each mode, and must give the same answers.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { WebSocket } from "ws";
import { makeCertificate } from "./support/certificates.js";
import { fixture, launch, ROOT } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";
import { scratchFolder } from "./support/workers.js";

const SHOWN = ["location", "content-range", "set-cookie", "x-mark"];
const FUTURE = "Thu, 01 Jan 2099 00:00:00 GMT";

const ca = makeCertificate({ name: "ca" });
const [first, second, stranger] = ["first", "second", "stranger"].map((name) =>
  makeCertificate({ name, isLeaf: true }),
);
const member = makeCertificate({ name: "member", issuer: ca, isLeaf: true });

function makeFolder(t) {
  const folder = scratchFolder(t);
  for (const [name, { cert, key }] of Object.entries({ ca, first, second })) {
    writeFileSync(`${folder}/${name}.cert`, cert);
    writeFileSync(`${folder}/${name}.key`, key);
  }
  const locked = { type: "pkcs8", format: "pem", cipher: "aes-256-cbc", passphrase: "open" };
  writeFileSync(`${folder}/locked.key`, first.privateKey.export(locked));
  writeFileSync(`${folder}/digits.txt`, "0123456789");
  return folder;
}

async function answersOf(places) {
  const all = {};
  const ask = async (app, line, { body, tls, ...headers } = {}) => {
    const [method, path] = line.includes(" ") ? line.split(" ") : ["GET", line];
    const options = {
      ...places[app],
      method,
      path,
      headers,
      agent: false,
      rejectUnauthorized: false,
      ...tls,
    };
    const key = `${Object.keys(all).length} ${app} ${line} ${Object.keys(headers)}`;
    try {
      const [response] = await once((tls ? https : http).request(options).end(body), "response");
      const shown = SHOWN.map((name) => response.headers[name]);
      // Bun does not give the whole size for a slice.
      if (path === "/slice") shown[1] = shown[1].split("/")[0];
      const server = response.socket.getPeerCertificate?.().subject.CN;
      all[key] = [response.statusCode, ...shown, server, await text(response)];
    } catch (error) {
      if (!tls) throw error;
      all[key] = "refused";
    }
    return all[key];
  };
  const askAll = async (app, lines, options) => {
    for (const line of lines.split(", ")) await ask(app, line, options);
  };

  await askAll(
    "basics",
    "/status, PUT /status, /moved, /items/7?q=/1, /notes, HEAD /notes, /notes/a/b, /later",
  );
  await ask("basics", "POST /notes", { body: '{"a":1}' });
  await askAll(
    "precedence",
    "/, /a, /a/, /a/1, /a/1/, /a/1/b, /a//b, /a/me, /a/off, /a/posted, POST /a/posted, PUT /a/posted",
  );
  await askAll(
    "precedence",
    "/a/%41%2f%ff%zz+, /a/%E2%82%AC, /x/y/z, /x/y/z/w, /x/y/, /slash, /slash/, /co:lon, /cozy, /%C3%A9",
  );
  const files = "/bare, /cut, /wrapped, /gone, /folder/digits.txt, /send/digits.txt, /slice";
  await askAll(
    "files",
    `${files}, /buffered, /facts, /send/none.txt, HEAD /send/digits.txt, POST /bare`,
  );
  await askAll("files", files, { range: "bytes=1-2" });
  await askAll("files", "/bare, /wrapped, /gone, /folder/digits.txt", {
    "if-modified-since": FUTURE,
  });
  const [{ headers }] = await once(
    http.get({ ...places.files, path: "/buffered", agent: false }),
    "response",
  );
  await ask("files", "/buffered", { "if-none-match": headers.etag });
  await ask("errors", "/");
  await askAll("cookies", "/read, /write, /inject, /lenient", {
    cookie: 'a=%20x%ff; q="1"; n; =v; a=2;  s = t ',
  });
  await askAll("reload", "/version, /old, /reload, /version, /old");
  await ask("methods", "/");
  await ask("unix", "/");
  await ask("passphrase", "/", { tls: {} });
  for (const servername of ["first.test", "A.Second.test", "a.b.second.test", ""])
    await ask("names", "/", { tls: { servername } });
  for (const app of ["clients", "lenient"])
    for (const { cert, key } of [member, stranger, {}]) await ask(app, "/", { tls: { cert, key } });
  return { ...all, ...(await conversations(places)) };
}

async function conversations({ chat, deflate }) {
  const room = new WebSocket(`ws://127.0.0.1:${chat.port}/room/blue`);
  const [[{ headers }]] = await Promise.all([once(room, "upgrade"), once(room, "open")]);
  room.send("hello");
  const [heard] = await once(room, "message");
  room.send("throw");
  const [code, reason] = await once(room, "close");

  const ws = new WebSocket(`ws://127.0.0.1:${deflate.port}/`).on("error", () => {});
  const [[{ socket }]] = await Promise.all([once(ws, "upgrade"), once(ws, "open")]);
  const echoes = [];
  for (const letter of "za") {
    const before = socket.bytesRead;
    ws.send(letter.repeat(50_000));
    const [echo] = await once(ws, "message");
    echoes.push([`${echo}` === letter.repeat(50_000), socket.bytesRead - before < 1000]);
  }
  ws.send("z".repeat(100_001));
  const [tooLarge] = await once(ws, "close");
  const greeting = [headers["x-mark"], headers["set-cookie"]];
  return { chat: [greeting, `${heard}`, code, `${reason}`], deflate: [echoes, tooLarge] };
}

test("the apps of Bun's documentation answer as they do on Bun", {
  timeout: 120_000,
}, async (t) => {
  const env = { FOLDER: makeFolder(t), DO_NOT_TRACK: "1" };
  const run = async (command, args) => {
    const { printed, child } = launch(t, command, [...args, fixture("bun-docs.mjs")], { env });
    const answers = await answersOf(JSON.parse((await printed(/^places (.*)\n/m))[1]));
    child.kill("SIGKILL");
    return answers;
  };
  const expected = await run(`${ROOT}bench/node_modules/bun/bin/bun.exe`, []);
  assert.deepEqual(expected.deflate[0], [
    [true, true],
    [true, false],
  ]);
  assert.equal(Object.values(expected).filter((answer) => answer === "refused").length, 2);
  for (const handoff of HANDOFFS) {
    const args = [`${ROOT}serve.js`, "--bun", "--handoff", handoff];
    await t.test(handoff, async () =>
      assert.deepEqual(await run(process.execPath, args), expected),
    );
  }
  const preload = ["--import", "handoff-http/bun"];
  await t.test("by the preload", async () =>
    assert.deepEqual(await run(process.execPath, preload), expected),
  );
});
