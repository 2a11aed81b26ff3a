// What an app has written is on its way, whatever the app does next.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { Readable } from "node:stream";
import { describe, test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createServer } from "handoff-http/http";
import { testCertificate } from "../support/certificates.js";
import { fixture, launch, listening } from "../support/child.js";
import { clientsOf, HANDOFFS, head, until } from "../support/harness.js";
import { scratchFolder } from "../support/workers.js";

for (const [index, handoff] of HANDOFFS.entries()) {
  const isSecure = index % 2 === 1;
  /** Gives a function that asks for one of the fixture's cases, on a new connection. */
  async function start(t) {
    const gate = `${scratchFolder(t)}/gate`;
    const { certFile, keyFile } = isSecure ? testCertificate() : {};
    const env = { HANDOFF: handoff, GATE: gate, TLS_CERT: certFile, TLS_KEY: keyFile };
    const args = ["--import", "handoff-http/register", fixture("delivery-on-node.mjs")];
    const { url } = await listening(launch(t, process.execPath, args, { env }));
    const ask = (name) => clientsOf(t, url).connect(head(`GET /${encodeURI(name)}`));
    return { ask, openGate: () => writeFileSync(gate, "") };
  }

  describe(`a node:http answer (${handoff}${isSecure ? ", over TLS" : ""})`, () => {
    for (const [name, last] of [
      ["end, then block", "bye"],
      ["flush, then block", "\r\n\r\n"],
      ["write, then block", "bye"],
    ]) {
      test(`arrives while the thread is blocked: ${name}`, async (t) => {
        const { ask, openGate } = await start(t);
        assert.match(await (await ask(name)).readUntil(last), /^HTTP\/1.1 200/);
        openGate();
      });
    }

    for (const [name, length] of [
      ["end, then die", 3],
      ["much, then exit", 1_300_000],
      ["much, then close", 1_300_000],
      ["much, then destroy", 1_300_000],
    ]) {
      test(`arrives whole: ${name}`, async (t) => {
        const client = await (await start(t)).ask(name);
        assert.equal((await client.response()).body.length, length);
      });
    }

    test("reaches a client that has pipelined, and half-closed", async (t) => {
      const server = createServer({ handoff }, ({ url }, response) => response.end(url.at(-1)));
      await once(server.listen(0, "127.0.0.1"), "listening");
      t.after(() => server.close());
      const { connect } = clientsOf(t, `http://127.0.0.1:${server.address().port}`);
      for (let count = 0; count < 50; count++) {
        const client = await connect();
        client.socket.end([1, 2, 3].map((number) => head(`GET /${number}`)).join(""));
        assert.deepEqual((await client.rest()).match(/(?<=\r\n\r\n)\d/g), ["1", "2", "3"]);
      }
    });

    test("that is piped to a slow client outlasts close()", async (t) => {
      const chunks = Array.from({ length: 80 }, () => Buffer.alloc(10_000));
      const server = createServer({ handoff }, (_, response) =>
        Readable.from(chunks).pipe(response),
      );
      const path = `${scratchFolder(t)}/socket`;
      await once(server.listen(path), "listening");
      const client = connect(path).pause();
      client.write("GET / HTTP/1.0\r\n\r\n");
      const [, response] = await once(server, "request");
      await until(() => response.socket.writableLength > 0);
      const closed = once(server.close(), "close");
      const received = [];
      for await (const chunk of client) received.push(await nextTurn(chunk));
      const all = Buffer.concat(received);
      assert.equal(all.length - all.indexOf("\r\n\r\n") - 4, 800_000);
      await closed;
    });
  });
}
