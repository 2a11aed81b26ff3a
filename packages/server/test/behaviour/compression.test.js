import assert from "node:assert/strict";
import { once } from "node:events";
import { utimesSync, writeFileSync } from "node:fs";
import zlib from "node:zlib";
import { decompress as unzstd } from "fzstd";
import { file } from "handoff-http";
import { deferred, head, inEveryMode, pattern, settled, streamOf } from "../support/harness.js";
import { scratchFolder } from "../support/workers.js";

const DECODERS = { gzip: zlib.gunzipSync, br: zlib.brotliDecompressSync, zstd: unzstd };
const TEXT = pattern(600_000).toString("hex");
const TYPE = { "content-type": "text/plain" };

async function get(app, path, coding, headers, method) {
  const response = await app.send(path, {
    method,
    headers: { "accept-encoding": coding, ...headers },
  });
  const bytes = Buffer.from(await response.body.arrayBuffer());
  const used = response.headers["content-encoding"];
  const text = `${Buffer.from(DECODERS[used] && bytes.length > 0 ? DECODERS[used](bytes) : bytes)}`;
  return { ...response, used, bytes, text };
}

inEveryMode("compression", (it) => {
  it("gives each coding of a small, a large and a streamed body", async (start) => {
    const routes = {
      "/small": new Response(TEXT.slice(0, 20_000)),
      "/large": () => new Response(TEXT.slice(0, 500_000)),
      "/stream": () => new Response(streamOf(TEXT.match(/.{50000}/g)), { headers: TYPE }),
    };
    const app = start({ routes, compression: { levels: { br: 1, gzip: 2 } } });
    for (const coding of Object.keys(DECODERS)) {
      for (const [path, length] of [
        ["/small", 20_000],
        ["/large", 500_000],
        ["/stream", TEXT.length],
      ]) {
        const { used, headers, text, bytes } = await get(app, path, coding);
        assert.deepEqual([used, headers.vary], [coding, "accept-encoding"]);
        assert.ok(
          text === TEXT.slice(0, length) && bytes.length < 0.7 * length,
          `${path} as ${coding}: ${bytes.length}`,
        );
      }
    }
    assert.equal((await get(start({ routes }), "/small", "gzip")).used, undefined);
  });

  it("minds what the client takes, and what the response says", async (start) => {
    const app = start({
      compression: true,
      fetch({ url }) {
        const { length = 2000, ...headers } = Object.fromEntries(new URL(url).searchParams);
        return new Response("a".repeat(length), { headers });
      },
    });
    for (const [offer, expected] of [
      ["gzip, deflate, br, zstd", "zstd"],
      ["GZIP ; q=0.9, br;q=0.5", "gzip"],
      ["*, zstd;q=0", "br"],
      ["gzip;q=0.5, identity", undefined],
      ["deflate, gzip;q=x", undefined],
      ["gzip;q=inf, br;level=1", undefined],
      ["x-gzip", "gzip"],
    ]) {
      const { used, headers } = await get(app, "/", offer);
      assert.deepEqual([used, headers.vary], [expected, "accept-encoding"], offer);
    }
    for (const query of [
      "length=1023",
      "cache-control=public, No-Transform",
      "content-type=text/event-stream",
      "content-type=image/png",
      "content-range=bytes 0-1999/5000",
    ])
      assert.equal((await get(app, `/?${query}`, "gzip")).used, undefined, query);
    assert.equal((await get(app, "/?content-encoding=own", "gzip")).used, "own");
    const { headers } = await get(
      app,
      '/?etag="1"&vary=Accept-Encoding&content-type=a/ld%2Bjson',
      "br",
    );
    assert.deepEqual(
      [headers.etag, headers.vary, headers["content-encoding"]],
      ['W/"1"', "Accept-Encoding", "br"],
    );
    const bodiless = await get(app, "/", "gzip", {}, "HEAD");
    assert.deepEqual([bodiless.used, bodiless.headers["content-length"]], ["gzip", undefined]);
  });

  it("gives a 304 the ETag and Vary of its 200", async (start, t) => {
    const dir = scratchFolder(t);
    const files = {
      "a.txt": TEXT.slice(0, 5000),
      "small.txt": "a",
      "a.png": TEXT.slice(0, 5000),
      "b.js": "b".repeat(5000),
      "b.js.gz": zlib.gzipSync("b"),
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(`${dir}/${name}`, content);
    const etag = '"x"';
    const byHand =
      (length) =>
      ({ headers }) =>
        headers.has("if-none-match")
          ? new Response(null, { status: 304, headers: { etag } })
          : new Response("a".repeat(length), { headers: { etag } });
    const routes = {
      "/fixed": new Response("a".repeat(5000), { headers: { etag } }),
      "/fixed-small": new Response("a", { headers: { etag } }),
      "/handler": byHand(5000),
      "/handler-small": byHand(1),
      "/file": () => new Response(file(`${dir}/a.txt`)),
      "/*": { dir, precompressed: true },
    };
    const app = start({ routes, compression: true });
    const weak = ["/fixed", "/handler", "/file", "/a.txt"];
    for (const path of [
      ...weak,
      "/fixed-small",
      "/handler-small",
      "/small.txt",
      "/a.png",
      "/b.js",
    ]) {
      for (const coding of ["gzip", "identity"]) {
        const { headers } = await get(app, path, coding);
        assert.equal(headers.etag.startsWith("W/"), coding === "gzip" && weak.includes(path), path);
        const known = await get(app, path, coding, { "if-none-match": headers.etag });
        assert.deepEqual(
          [
            path,
            known.statusCode,
            known.headers.etag,
            known.headers.vary,
            known.used,
            known.headers["content-length"],
            known.headers["content-type"],
          ],
          [path, 304, headers.etag, headers.vary, undefined, undefined, undefined],
        );
      }
    }
  });

  it("drops digests of the plain bytes, from the head and from trailers", async (start) => {
    const fields = {
      etag: '"x"',
      "content-digest": "a",
      "repr-digest": "a",
      digest: "a",
      "x-kept": "1",
    };
    const app = start({
      compression: true,
      fetch(request, server) {
        server.trailers(request, fields);
        return new Response("a".repeat(5000), { headers: fields });
      },
    });
    const client = await app.connect(head("GET /", "Accept-Encoding: gzip", "Connection: close"));
    const lines = (await client.rest()).match(/(?<=\n)(etag|[\w-]*digest|x-kept): .*/g);
    assert.deepEqual(lines.sort(), ['etag: W/"x"', 'etag: W/"x"', "x-kept: 1", "x-kept: 1"]);
  });

  it("of WebSocket messages is agreed only on a valid offer", async (start) => {
    const app = start({
      fetch(request, server) {
        if (request.url.endsWith("/declined")) request.headers.delete("sec-websocket-extensions");
        server.upgrade(request);
      },
      websocket: { perMessageDeflate: true },
    });
    const termsFor = async (offer, path = "/") => {
      const fields = [
        "Upgrade: websocket",
        "Connection: upgrade",
        "Sec-WebSocket-Version: 13",
        `Sec-WebSocket-Key: ${"A".repeat(22)}==`,
      ];
      const { status, headers } = await app.raw(
        head(`GET ${path}`, ...fields, `Sec-WebSocket-Extensions: permessage-deflate${offer}`),
      );
      assert.equal(status, 101);
      return headers["sec-websocket-extensions"];
    };
    for (const offer of [
      "; server_no_context_takeover=1",
      "; client_no_context_takeover; client_no_context_takeover",
      "; server_max_window_bits",
      "; server_max_window_bits=010",
      "; server_max_window_bits=+9",
      '; server_max_window_bits="10',
      "; server_max_window_bits=10; server_max_window_bits=12",
      "; client_max_window_bits=7",
      "; client_max_window_bits=",
      ";\xc2\xa0client_max_window_bits",
      "; other",
    ])
      assert.equal(await termsFor(offer), undefined, offer);
    assert.equal(await termsFor("", "/declined"), undefined);
    assert.match(await termsFor("; client_max_window_bits=8"), /takeover$/);
    assert.match(
      await termsFor('; other, permessage-deflate ; server_max_window_bits = "10"'),
      /bits=10$/,
    );
  });

  it("holds back no chunk of a stream, and reads none ahead of a stalled client", async (start) => {
    let [pulled, gate] = [0, deferred()];
    const noise = pattern(2 ** 20);
    async function* chunks() {
      yield "first";
      await gate.promise;
      for (; ; pulled++) yield noise;
    }
    const fetch = () => new Response(streamOf(chunks()), { headers: TYPE });
    const { body } = await start({
      fetch,
      compression: { encodings: ["gzip"], levels: { gzip: 1 } },
    }).send("/", { headers: { "accept-encoding": "*" } });
    const [opening] = await once(body, "data");
    body.pause();
    assert.equal(
      `${zlib.gunzipSync(opening, { finishFlush: zlib.constants.Z_SYNC_FLUSH })}`,
      "first",
    );
    gate.resolve();
    assert.ok((await settled(() => pulled)) < 64);
    body.on("error", () => {}).destroy();
  });

  it("leaves a file's ranges plain, and prefers a precompressed file that is current", async (start, t) => {
    const dir = scratchFolder(t);
    writeFileSync(`${dir}/a.js`, TEXT);
    writeFileSync(`${dir}/a.js.br`, zlib.brotliCompressSync("from the build"));
    writeFileSync(`${dir}/a.js.gz`, zlib.gzipSync("stale"));
    utimesSync(`${dir}/a.js.gz`, 1e9, 1e9);
    const routes = { "/built/*": { dir, precompressed: true }, "/live/*": { dir } };
    const plain = start({ routes });
    const [built, stale] = [
      await get(plain, "/built/a.js", "gzip, br"),
      await get(plain, "/built/a.js", "gzip"),
    ];
    assert.deepEqual(
      [built.text, built.headers["content-type"]],
      ["from the build", "text/javascript;charset=utf-8"],
    );
    assert.deepEqual(
      [stale.text === TEXT, stale.used, stale.headers.vary],
      [true, undefined, "accept-encoding"],
    );
    assert.notEqual(built.headers.etag, stale.headers.etag);

    const app = start({ routes, compression: true });
    const live = await get(app, "/live/a.js", "zstd");
    assert.deepEqual(
      [live.text === TEXT, live.used, live.headers["accept-ranges"]],
      [true, "zstd", undefined],
    );
    const known = await get(app, "/live/a.js", "zstd", { "if-none-match": live.headers.etag });
    assert.deepEqual([known.statusCode, known.headers.vary], [304, "accept-encoding"]);
    const part = await app.raw(
      head("GET /live/a.js", "Accept-Encoding: gzip", "Range: bytes=0-4999"),
    );
    assert.deepEqual([part.status, part.body], [206, TEXT.slice(0, 5000)]);
  });

  it("of WebSocket messages reaches those who agreed to it, and stops a bomb as it inflates", async (start) => {
    const app = start({
      fetch: (request, server) => void server.upgrade(request),
      websocket: {
        perMessageDeflate: true,
        maxPayloadLength: 2 ** 20,
        open: (ws) => ws.subscribe("all"),
      },
    });
    const offers = [true, true, { serverMaxWindowBits: 9 }, false];
    const clients = await Promise.all(
      offers.map((it) => app.webSocket("/", [], { perMessageDeflate: it })),
    );
    const messages = ["", "ab".repeat(500), TEXT.slice(0, 3000).repeat(30), "cd".repeat(500)];
    for (const message of messages) app.server.publish("all", message);
    for (const [index, ws] of clients.entries()) {
      for (const message of messages) assert.ok((await ws.next()) === message);
      assert.equal(ws.response.socket.bytesRead < 70_000, index < 3);
    }
    // 64 KiB of a frame that never ends, and would inflate a thousandfold.
    const bomb = zlib.deflateRawSync(Buffer.alloc(2 ** 26)).subarray(0, 60_000);
    clients[0].response.socket.write(
      Buffer.concat([Buffer.from([0xc2, 0xfe, 0xff, 0xff, 0, 0, 0, 0]), bomb]),
    );
    clients[1].response.socket.write(Buffer.from([0xc2, 0x82, 0, 0, 0, 0, 0xff, 0xff]));
    clients[3].response.socket.write(Buffer.from([0xc2, 0x81, 0, 0, 0, 0, 0]));
    const codes = await Promise.all(
      [0, 1, 3].map(async (index) => (await clients[index].closed)[0]),
    );
    assert.deepEqual(codes, [1009, 1007, 1002]);
  });
});
