// A valid request gets through however odd it is, and an invalid one fails no neighbour.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { deferred, head, inEveryMode, until } from "../support/harness.js";
import { frame, HANDSHAKE, watch } from "../support/websocket.js";

const echoUrl = ({ url }) => new Response(url);

inEveryMode("an odd HTTP/1 request", (it) => {
  it("reaches the handler with any bytes in its target that Node takes", async (start) => {
    const app = start(echoUrl);
    for (const target of ['/?q={"a":1}', "/?a<b>c", "/`{|}^", '/"<>', "/?\\[]", "/a#b"]) {
      const { href, origin } = new URL(`http://example.test${target.replace("#b", "")}`);
      const { body } = await app.raw(head(`GET ${target}`));
      assert.equal(body.slice(body.indexOf("/", 8)), href.slice(origin.length));
    }
  });

  it("may have many fields, in any case, and bare line feeds", async (start) => {
    const app = start(({ headers }) =>
      Response.json([headers.get("a"), headers.get("cookie"), [...headers].length]),
    );
    const many = Array.from({ length: 500 }, (_, index) => `X-${index}: v`);
    const text = head("GET /", "A:\t1 ", "COOKIE: b=2", ...many, "a:", "Cookie: c=3", "a: 4");
    for (const form of [text, text.replaceAll("\r", "")]) {
      assert.deepEqual(JSON.parse((await app.raw(form)).body), ["1, , 4", "b=2; c=3", 503]);
    }
  });

  it("may have a target that is not UTF-8, or as long as maxHeaderSize allows", async (start) => {
    const app = start({ fetch: echoUrl, maxHeaderSize: 100_000 });
    const long = `/${"a".repeat(90_000)}`;
    for (const [target, path] of [
      ["/\xff?\xe9", "/%FF?%E9"],
      [long, long],
    ])
      assert.ok((await app.raw(head(`GET ${target}`))).body.endsWith(`example.test${path}`));
    for (const text of [head(`GET ${long}${long}`), head(`GET ${long}`, `A: ${long}`)])
      assert.equal((await app.raw(text)).status, 431);
  });

  it("gets 431 for more than 4,096 fields", async (start) => {
    const app = start(echoUrl);
    const statusWith = async (count) =>
      (await app.raw(head("GET /", ...Array.from({ length: count - 1 }, (_, n) => `x${n}:`))))
        .status;
    assert.deepEqual([await statusWith(4096), await statusWith(4097)], [200, 431]);
  });

  it("is refused before its head has ended, if it cannot be HTTP", async (start) => {
    const { raw } = start(echoUrl);
    for (const text of ["\x01\x02", "GET /\r\n", "GET / HTTP/1.1\r\nA b\r\n"])
      assert.equal((await raw(text)).status, 400, text);
  });

  it("may end its chunks after the response, with trailers and the next request", async (start) => {
    const bodies = [];
    const app = start((request) => {
      bodies.push(request.text());
      return echoUrl(request);
    });
    const client = await app.connect();
    for (const trailers of ["", "A: b\r\n"]) {
      client.write(`${head("POST /early", "Transfer-Encoding: chunked")}4\r\n\r\n\r\n\r\n`);
      assert.match((await client.response()).body, /early$/);
      client.write(`1\r\nx\r\n0\r\n${trailers}\r\n${head('GET /"next"')}`);
      assert.match((await client.response()).body, /%22next%22$/);
    }
    assert.deepEqual(await Promise.all(bodies), ["\r\n\r\nx", "", "\r\n\r\nx", ""]);
  });

  it("is refused if another parser could frame it differently", async (start) => {
    const app = start(echoUrl);
    for (const [status, ...fields] of [
      [400, "Content-Length: 5", "Content-Length: 5"],
      [400, "Content-Length: 5", "Transfer-Encoding: chunked"],
      [400, "Transfer-Encoding: chunked, gzip"],
      [501, "Transfer-Encoding: gzip, chunked"],
      [400, "Content-Length: +5"],
    ]) {
      const client = await app.connect(`${head("POST /", ...fields)}0\r\n\r\n${head("GET /")}`);
      assert.deepEqual((await client.rest()).match(/HTTP\/1.1 \d+/g), [`HTTP/1.1 ${status}`]);
    }
  });

  it("gets a status line with both of its spaces, whatever the status", async (start) => {
    const { raw } = start(() => new Response("", { status: 599 }));
    assert.equal((await raw(head("GET /"))).statusLine, "HTTP/1.1 599 ");
  });

  it("in a WebSocket's tiniest fragments holds up no other client", async (start) => {
    const order = [];
    const app = watch(start, { message: (ws, text) => order.push(text.length) && ws.close() });
    const [client, other] = [await app.connect(head("GET /", ...HANDSHAKE)), await app.connect()];
    await client.response();
    client.write(
      frame(0x01, "") + (frame(0, "x") + frame(0, "")).repeat(300_000) + frame(0x80, ""),
    );
    other.write(head("GET /"));
    order.push((await other.response()).status);
    await app.closed;
    assert.deepEqual(order, [426, 300_000]);
  });
});

function h2Frame(type, flags, stream, payload = "") {
  const header = Buffer.alloc(9);
  header.writeUInt32BE((payload.length << 8) | type);
  header.writeUInt8(flags, 4);
  header.writeUInt32BE(stream, 5);
  return header.toString("latin1") + payload;
}

const PREFACE = `PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n${h2Frame(4, 0, 0)}`;
/** These bytes are HPACK for http://a/, and follow the method. */
const TARGET = "\x86\x84\x01\x01a";
const get = (stream, fields = "") => h2Frame(1, 5, stream, `\x82${TARGET}${fields}`);

inEveryMode(
  "an odd HTTP/2 stream",
  (it) => {
    it("may send its body in one-byte and empty frames, ahead of its reader", async (start) => {
      const release = deferred();
      const app = start(async (request) => {
        await release.promise;
        return new Response(`got ${(await request.text()).length} bytes`);
      });
      const data = (h2Frame(0, 0, 1, "x") + h2Frame(0, 0, 1)).repeat(75_000);
      const client = await app.connect(PREFACE + h2Frame(1, 4, 1, `\x83${TARGET}`));
      // The first windows hold only 65,535 bytes, until the server's settings have come.
      await client.read(9);
      client.write(
        h2Frame(4, 1, 0) + data + h2Frame(0, 0, 1, "x").repeat(75_000) + h2Frame(0, 1, 1),
      );
      // The server answers a PING once it has read the frames before it.
      client.write(h2Frame(6, 0, 0, "all read"));
      await client.readUntil("all read");
      release.resolve();
      await client.readUntil("got 150000 bytes");
    });

    it("may be malformed or reset thousands of times, and its connection goes on", async (start) => {
      const app = start(({ headers }) => new Response(headers.get("last")));
      const client = await app.connect(PREFACE);
      const malformed = (stream) => get(stream, "\0\x0aconnection\x01a");
      const reset = (stream) => get(stream) + h2Frame(3, 0, stream, "\0\0\0\x08");
      let stream = 1;
      for (let round = 0; round < 30; round++) {
        const odd = Array.from({ length: 100 }, (_, n) =>
          (n % 2 ? reset : malformed)(stream + 2 * n),
        );
        stream += 200;
        client.write(odd.join("") + get(stream, `\0\x04last\x06done${round + 10}`));
        stream += 2;
        await client.readUntil(`done${round + 10}`);
      }
    });

    it("is refused alone for a head that is too large, or a Host that differs", async (start) => {
      const client = start({ fetch: echoUrl, maxHeaderSize: 4096 }).multiplexed();
      const statusOf = async (headers) => {
        const stream = client.open(
          "/",
          { ":authority": "a.test", ...headers },
          { endStream: true },
        );
        return (await once(stream.resume(), "response"))[0][":status"];
      };
      const heads = [{ large: "x".repeat(8000) }, { host: "b.test" }, { host: "A.test:80" }];
      const { session } = client;
      assert.deepEqual(await Promise.all(heads.map(statusOf)), [431, 400, 200]);
      assert.equal(client.session, session);
    });
  },
  ({ secure }) => !secure,
);

inEveryMode("a conditional request", (it) => {
  function folderWith(t, content) {
    const dir = mkdtempSync(`${tmpdir()}/handoff-versions-`);
    t.after(() => rmSync(dir, { recursive: true }));
    const write = (text) => {
      writeFileSync(`${dir}/a.js`, text);
      // npm gives every file this time.
      utimesSync(`${dir}/a.js`, 499_162_500, 499_162_500);
    };
    write(content);
    return { write, routes: { "/*": { dir } } };
  }
  async function ask(app, headers) {
    const response = await app.send("/a.js", { headers });
    return { ...response.headers, status: response.statusCode, text: await response.body.text() };
  }

  it("gets a range only if If-Range matches exactly", async (start, t) => {
    const app = start(folderWith(t, "0123456789"));
    const { etag, "last-modified": modified } = await ask(app);
    const later = new Date(Date.parse(modified) + 1000).toUTCString();
    for (const [value, status, text] of [
      [modified, 206, "01"],
      [etag, 206, "01"],
      [later, 200, "0123456789"],
      [`W/${etag}`, 200, "0123456789"],
    ]) {
      const answer = await ask(app, { range: "bytes=0-1", "if-range": value });
      assert.deepEqual([answer.status, answer.text], [status, text], value);
    }
  });

  it("tells files of one size and time apart, in the same way on every machine", async (start, t) => {
    const folder = folderWith(t, "one");
    const [app, twin] = [start(folder), start(folderWith(t, "one"))];
    const { etag } = await ask(app);
    assert.equal((await ask(twin, { "if-none-match": etag })).status, 304);
    folder.write("two");
    assert.equal((await ask(app, { "if-none-match": etag })).text, "two");
    assert.equal((await ask(app, { "if-match": etag })).status, 412);
  });

  it("gets 304 or 412 from a fixed route", async (start) => {
    const app = start({ routes: { "/a.js": new Response("v", { headers: { etag: '"v7"' } }) } });
    const conditions = [
      { "if-none-match": '"v6", W/"v7"' },
      { "if-none-match": '"v6"' },
      { "if-match": '"v6"' },
    ];
    const answers = await Promise.all(conditions.map((headers) => ask(app, headers)));
    assert.deepEqual(
      answers.map(({ status, text, etag }) => `${status} ${text} ${etag}`),
      ['304  "v7"', '200 v "v7"', '412  "v7"'],
    );
  });
});

inEveryMode("the order of an app's work", (it) => {
  it("lets a message's promise jobs end before the next message, paused or not", async (start) => {
    for (const isPaused of [false, true]) {
      const [seen, done] = [[], deferred()];
      async function message(_, text) {
        seen.push(`${text} began`);
        for (let count = 0; count < 5; count++) await null;
        if (seen.push(`${text} ended`) === 4) done.resolve();
      }
      const app = watch(start, { message: (...all) => void message(...all) });
      const client = await app.connect(head("GET /", ...HANDSHAKE));
      const ws = await app.opened;
      if (isPaused) ws.pause();
      client.write(frame(0x81, "a") + frame(0x81, "b"));
      if (isPaused) {
        // The pong shows that the core has both messages. They reach JS ahead of a later request.
        client.write(frame(0x89, "both read"));
        await client.readUntil("both read");
        await app.raw(head("GET /"));
        ws.resume();
      }
      await done.promise;
      assert.deepEqual(seen, ["a began", "a ended", "b began", "b ended"]);
    }
  });

  it("does the same for requests that come together", async (start) => {
    let [running, most] = [0, 0];
    const app = start(async () => {
      most = Math.max(most, ++running);
      for (let count = 0; count < 5; count++) await null;
      running--;
      return new Response();
    });
    const clients = await Promise.all(Array.from({ length: 10 }, () => app.connect()));
    for (const client of clients) client.write(head("GET /"));
    await Promise.all(clients.map((client) => client.response()));
    assert.equal(most, 1);
  });

  it("needs none of the timers that a test may fake", async (start, t) => {
    const release = deferred();
    let hasArrived = false;
    const fetch = (request) => {
      hasArrived = true;
      return release.promise.then(() => new Response(request.body));
    };
    const client = await start(fetch).connect();
    for (const name of ["setImmediate", "setTimeout", "setInterval"])
      t.mock.method(globalThis, name, () => {});
    client.write(`${head("POST /", "Content-Length: 4")}ab`);
    await until(() => hasArrived);
    release.resolve();
    await client.readUntil("ab");
    client.write("cd");
    await client.readUntil("cd\r\n0\r\n\r\n");
  });
});
