// Large bodies are sent from memory that is used again, and no client may ever get another's bytes.

import assert from "node:assert/strict";
import { head, inEveryMode } from "../support/harness.js";

const SIZES = [12_289, 48_000, 65_536, 65_537, 300_000, 1024 * 1024];

const filled = (number) => Buffer.alloc(SIZES[number % SIZES.length], number);
const numberOf = (request) => Number(request.url.split("/").at(-1));
const bytesOf = async ({ body }) => Buffer.from(await body.arrayBuffer());

async function askInTurn(app, count) {
  for (let number = 0; number < count; number++) {
    assert.ok(filled(number).equals(await bytesOf(await app.send(`/${number}`))), `${number}`);
  }
}

inEveryMode("large bodies of bytes", (it) => {
  it("stay as they were while they wait behind a client that does not read", async (start) => {
    const app = start((request) => new Response(filled(numberOf(request))));
    await askInTurn(app, 12);
    const numbers = Array.from({ length: 30 }, (_, index) => 100 + index);
    const stalled = await app.connect();
    stalled.socket.pause();
    stalled.write(numbers.map((number) => head(`GET /${number}`)).join(""));
    await askInTurn(app, 24);
    stalled.socket.resume();
    for (const number of numbers) {
      const { body } = await stalled.response();
      assert.ok(filled(number).equals(Buffer.from(body, "latin1")), `${number}`);
    }
  });

  it("stay as they were when many are made at once", async (start) => {
    const app = start(async (request) => new Response(filled(numberOf(request))));
    await askInTurn(app, 12);
    const ask = async (_, number) =>
      filled(number).equals(await bytesOf(await app.send(`/${number}`)));
    assert.ok((await Promise.all(Array.from({ length: 48 }, ask))).every(Boolean));
  });

  it("are what their buffer held at the time, though it is sent again and changed", async (start) => {
    for (const size of [20_000, 2 ** 20 + 3]) {
      const buffer = Buffer.alloc(size + 1);
      const held = [];
      const app = start((request) => {
        const number = numberOf(request);
        buffer[size - 1] = number;
        const response = new Response(buffer.subarray(number & 1, size + (number & 1)));
        held.push([number, response.clone()]);
        buffer[size - 1] = 255;
        return response;
      });
      const expected = (number) =>
        Buffer.alloc(size).fill(number, size - 1 - (number & 1), size - (number & 1));
      for (const number of [2, 2, 2, 2, 4, 4, 5, 5, 2]) {
        assert.ok(
          expected(number).equals(await bytesOf(await app.send(`/${number}`))),
          `${number}`,
        );
      }
      for (const [number, clone] of held) assert.ok(expected(number).equals(await clone.bytes()));
    }
  });

  it("stay as they were in a clone, and in what the app has read", async (start) => {
    let kept;
    let read;
    const app = start(async (request) => {
      const response = new Response(filled(numberOf(request)));
      if (numberOf(request) === 7) kept = response.clone();
      if (numberOf(request) === 8) read = await new Response(filled(8)).bytes();
      return response;
    });
    await askInTurn(app, 24);
    assert.ok(filled(7).equals(await kept.bytes()));
    assert.ok(filled(8).equals(read));
  });
});

inEveryMode("large bodies of text", (it) => {
  it("arrive whole, however much longer their UTF-8 is", async (start) => {
    const texts = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(
      (extra) => `${"a".repeat(12_288 + extra)}${"é".repeat(2042)}😀`,
    );
    texts.push("€".repeat(20_000), "a".repeat(16_384));
    const app = start((request) => new Response(texts[numberOf(request)]));
    for (const [number, text] of texts.entries())
      assert.ok(Buffer.from(text).equals(await bytesOf(await app.send(`/${number}`))), `${number}`);
  });
});

inEveryMode("large uploads", (it) => {
  const post = (app, number) => app.send(`/${number}`, { method: "POST", body: filled(number) });

  it("stay as they were in the chunks that an app keeps or transfers", async (start) => {
    const kept = [];
    const app = start(async (request) => {
      const number = numberOf(request);
      if (number % 3 === 0) return new Response(await request.bytes());
      const chunks = [];
      for await (const chunk of request.body) {
        assert.equal(chunk.buffer.byteLength, chunk.length);
        chunks.push(
          number % 3 === 1 ? chunk : structuredClone(chunk, { transfer: [chunk.buffer] }),
        );
      }
      kept.push([number, chunks]);
      return new Response(Buffer.concat(chunks));
    });
    for (let number = 0; number < 60; number++)
      assert.ok(filled(number).equals(await bytesOf(await post(app, number))), `${number}`);
    assert.equal(kept.length, 40);
    for (const [number, chunks] of kept) assert.ok(filled(number).equals(Buffer.concat(chunks)));
  });

  it("leave their connection fit for the requests behind them", async (start) => {
    const app = start(async (request) => new Response(`${(await request.bytes()).length}`));
    const client = await app.connect();
    const lengths = [32_767, 32_768, 5, 100_000, 100_000, 0];
    client.write(
      lengths.map((it) => head("POST /", `Content-Length: ${it}`) + "x".repeat(it)).join(""),
    );
    for (const length of lengths) assert.equal((await client.response()).body, `${length}`);
    client.write(head("POST /", "Content-Length: 50000", "Expect: 100-continue"));
    assert.equal((await client.response()).status, 100);
    client.write(`${"x".repeat(50_000)}${head("GET /")}`);
    for (const length of [50_000, 0]) assert.equal((await client.response()).body, `${length}`);
  });
});
