import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after } from "node:test";
import { head, inEveryMode, pattern } from "../support/harness.js";

const base = mkdtempSync(`${tmpdir()}/handoff-folder-`);
after(() => rmSync(base, { recursive: true }));
const dir = `${base}/public`;
const large = pattern(1_000_000);
for (const [name, content] of Object.entries({
  "secret.txt": "secret",
  "public-too/secret.txt": "secret",
  "public/.env": "secret",
  "public/.git/config": "secret",
  "public/index.html": "home",
  "public/digits.txt": "0123456789",
  "public/empty.css": "",
  "public/café 100%.mjs": "module",
  "public/app.cjs": "1",
  "public/app.js.map": "{}",
  "public/large.wasm": large,
  "public/unknown.zzz9": "?",
  "public/docs/index.html": "docs",
  "public/bare/file.SVG": "<svg/>",
})) {
  mkdirSync(dirname(`${base}/${name}`), { recursive: true });
  writeFileSync(`${base}/${name}`, content);
}
const links = {
  "inside.txt": "digits.txt",
  out: "../secret.txt",
  up: "..",
  hid: ".env",
  twin: "../public-too",
};
for (const [name, target] of Object.entries(links)) symlinkSync(target, `${dir}/${name}`);
if (process.platform !== "win32") execFileSync("mkfifo", [`${dir}/pipe`]);
/** Wine makes none, and reports no error. */
const hasLinks = readdirSync(dir).includes("inside.txt");

const serveFolder = (start, options) =>
  start({ routes: { "/s/*": { dir, ...options } }, fetch: () => new Response("JS") });

inEveryMode("a folder", (it) => {
  it("with fallthrough, leaves to fetch what it lacks or hides", async (start) => {
    const app = start({
      routes: { "/*": { dir, fallthrough: true }, "/admin": () => new Response("guard") },
      fetch: () => new Response("JS"),
    });
    const answers = {
      "/digits.txt": "0123456789",
      "/": "home",
      "/docs/": "docs",
      "/admin": "guard",
    };
    for (const path of ["/about", "/bare", "/bare/", "/.env", "/docs/none.js", "/digits.txt/x"])
      answers[path] = "JS";
    for (const [path, answer] of Object.entries(answers))
      assert.equal(await app.text(path), answer, path);
    assert.equal((await app.send("/docs")).statusCode, 301);
    for (const [path, answer] of [
      ["/x/../admin", "guard"],
      ["/../secret.txt", "JS"],
    ])
      assert.equal(
        `${(await app.raw(head(`GET ${path}`, "Connection: close"))).body}`,
        answer,
        path,
      );
  });

  it("serves files with their types and lengths", async (start) => {
    const app = serveFolder(start);
    for (const [path, type, content] of [
      ["digits.txt?v=1", "text/plain;charset=utf-8", "0123456789"],
      [hasLinks ? "inside.txt" : "digits.txt", "text/plain;charset=utf-8", "0123456789"],
      ["empty.css", "text/css;charset=utf-8", ""],
      ["caf%C3%A9%20100%25.mjs", "text/javascript;charset=utf-8", "module"],
      ["app.cjs", "text/javascript;charset=utf-8", "1"],
      ["app.js.map", "application/json", "{}"],
      ["bare/file.SVG", "image/svg+xml", "<svg/>"],
      ["unknown.zzz9", "application/octet-stream", "?"],
      ["large.wasm", "application/wasm", large],
    ]) {
      for (const method of ["GET", "HEAD"]) {
        const { headers, body } = await app.send(`/s/${path}`, { method });
        assert.deepEqual(
          [headers["content-type"], headers["content-length"]],
          [type, `${content.length}`],
        );
        assert.ok(
          Buffer.from(await body.arrayBuffer()).equals(
            Buffer.from(method === "GET" ? content : ""),
          ),
        );
      }
    }
  });

  it("serves index files, and adds a missing slash", async (start) => {
    const app = serveFolder(start);
    assert.deepEqual([await app.text("/s/"), await app.text("/s/docs/")], ["home", "docs"]);
    const { statusCode, headers } = await app.send("/s/docs?a=1");
    assert.deepEqual([statusCode, headers.location], [301, "/s/docs/?a=1"]);
    for (const path of ["/s/bare/", "/s/bare", "/s/digits.txt/", "/s/none"]) {
      assert.equal((await app.send(path)).statusCode, 404, path);
    }
    assert.equal((await serveFolder(start, { index: false }).send("/s/")).statusCode, 404);
    assert.equal(await serveFolder(start, { index: "digits.txt" }).text("/s/"), "0123456789");
  });

  it("leaves other paths and methods to the handler, and the longest prefix wins", async (start) => {
    const routes = {
      "/s/*": { dir },
      "/s/in/*": { dir: `${dir}/docs` },
      "/s/digits.txt": new Response("fixed"),
    };
    const app = start({ routes, fetch: () => new Response("JS") });
    const answers = ["/sx", "/s/in/", "/s/digits.txt"].map((path) => app.text(path));
    assert.deepEqual(await Promise.all(answers), ["JS", "docs", "fixed"]);
    assert.equal(await app.text("/s/", { method: "POST" }), "JS");
  });

  it("serves nothing outside itself, no dotfile and no pipe", async (start) => {
    const client = await serveFolder(start).connect();
    for (const path of [
      ...["../secret.txt", "%2e%2e/secret.txt", "..%2fsecret.txt", "docs/../../secret.txt"],
      ...["docs%2f..%2f..%2fsecret.txt", "..%5csecret.txt", `${base}/secret.txt`, "/docs"],
      ...[".env", "%2Eenv", ".git/config", "out", "up/secret.txt", "hid", "twin/secret.txt"],
      ...["pipe", "digits.txt%00", "%ff", "x".repeat(5000)],
    ]) {
      client.write(head(`GET /s/${path}`));
      assert.equal((await client.response()).status, 404, path);
    }
  });

  it("answers conditional requests, with its extra headers", async (start) => {
    const file = `${dir}/changing-${Math.random()}.txt`;
    writeFileSync(file, "one");
    const app = serveFolder(start, { headers: { "cache-control": "max-age=60" } });
    const send = (headers) => app.send(`/s${file.slice(dir.length)}`, { headers });
    const { etag, "last-modified": date } = (await send()).headers;
    for (const [headers, status] of [
      [{ "if-none-match": `"other", W/${etag}` }, 304],
      [{ "if-modified-since": date }, 304],
      [{ "if-none-match": '"other"', "if-modified-since": date }, 200],
      [{ "if-modified-since": "yesterday" }, 200],
      [{ "if-match": '"other"' }, 412],
      [{ "if-match": etag }, 200],
      [{ range: "bytes=1-", "if-range": etag }, 206],
      [{ range: "bytes=1-", "if-range": '"other"' }, 200],
    ]) {
      const answer = await send(headers);
      assert.equal(answer.statusCode, status, JSON.stringify(headers));
      assert.deepEqual(
        [answer.headers.etag, answer.headers["cache-control"]],
        [etag, "max-age=60"],
      );
    }
    writeFileSync(file, "three");
    assert.equal(await (await send({ "if-none-match": etag })).body.text(), "three");
  });

  it("serves one range", async (start) => {
    const app = serveFolder(start);
    const all = [200, undefined, "0123456789"];
    for (const [range, expected] of Object.entries({
      "bytes=2-4": [206, "bytes 2-4/10", "234"],
      "bytes=7-": [206, "bytes 7-9/10", "789"],
      "bytes=8-18446744073709551615": [206, "bytes 8-9/10", "89"],
      "bytes=-3": [206, "bytes 7-9/10", "789"],
      "bytes=-30": [206, "bytes 0-9/10", "0123456789"],
      "bytes=10-": [416, "bytes */10", ""],
      "bytes=-0": [416, "bytes */10", ""],
      "bytes=4-2": all,
      "bytes=0-1,4-5": all,
      "lines=1-2": all,
    })) {
      const { statusCode, headers, body } = await app.send("/s/digits.txt", { headers: { range } });
      assert.deepEqual([statusCode, headers["content-range"], await body.text()], expected, range);
    }
    const { body } = await app.send("/s/large.wasm", { headers: { range: "bytes=1000-700000" } });
    assert.ok(large.subarray(1000, 700_001).equals(Buffer.from(await body.arrayBuffer())));
  });

  it("breaks off a file that shrinks while it is sent", async (start) => {
    const file = `${dir}/shrinking-${Math.random()}`;
    writeFileSync(file, "");
    truncateSync(file, 200_000_000);
    const { body } = await serveFolder(start).send(`/s${file.slice(dir.length)}`);
    truncateSync(file, 0);
    await assert.rejects(body.arrayBuffer());
  });
});
