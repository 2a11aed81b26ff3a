// Large bodies are sent from memory that is used again, and no client may ever get another's bytes.

import assert from "node:assert/strict";
import { head, inEveryMode } from "../support/harness.js";

const SIZES = [16_385, 48_000, 65_536, 65_537, 300_000, 1024 * 1024];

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
