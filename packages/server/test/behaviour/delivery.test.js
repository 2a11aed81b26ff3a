// What an app has sent is on its way, whatever the app does next.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { serveFixture } from "../support/child.js";
import { clientsOf, head, inEveryMode } from "../support/harness.js";
import { scratchFolder } from "../support/workers.js";

inEveryMode("an answer", (it) => {
  it("arrives ahead of work that was put off, and outlasts an exit", async (_, t, mode) => {
    const { url } = await serveFixture(t, "delivery.mjs", mode);
    const { send, text, webSocket } = clientsOf(t, url, mode);
    const folder = scratchFolder(t);
    for (const name of ["accepted", "events", "socket"]) {
      const path = `/${name}?gate=${folder}/${name}`;
      if (name === "socket") assert.equal(await (await webSocket(path)).next(), "last");
      else {
        let received = "";
        for await (const chunk of (await send(path)).body) {
          received += chunk;
          if (received.endsWith("last")) break;
        }
        assert.match(received, /last$/);
      }
      writeFileSync(`${folder}/${name}`, "");
    }
    assert.equal(await text("/exit"), "last");
  });

  it("outlasts an exit, though the request's body is unread", async (_, t, mode) => {
    const { url } = await serveFixture(t, "delivery.mjs", mode);
    const body = new PassThrough();
    body.write("endless");
    assert.equal(await clientsOf(t, url, mode).text("/exit", { method: "POST", body }), "last");
  });
});

inEveryMode(
  "pipelined requests",
  (it) => {
    it("are all answered to a client that has half-closed", async (start) => {
      const { connect } = start(({ url }) => new Response(url.at(-1)));
      for (let count = 0; count < 50; count++) {
        const client = await connect();
        client.socket.end([1, 2, 3].map((number) => head(`GET /${number}`)).join(""));
        assert.deepEqual((await client.rest()).match(/(?<=\r\n\r\n)\d/g), ["1", "2", "3"]);
      }
    });
  },
  ({ quic }) => !quic,
);
