// Two savings that no client can see in its bytes, read from the counters that Linux keeps.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { head, inEveryMode, until } from "../support/harness.js";
import { scratchFolder } from "../support/workers.js";

const isPlainOnLinux = ({ secure, quic }) => process.platform === "linux" && !secure && !quic;

/** Counts what `write` and `sendfile` have taken. The core's other writes are sends, which it leaves out. */
const bytesWritten = () => Number(/wchar: (\d+)/.exec(readFileSync("/proc/self/io", "utf8"))[1]);

function segmentsSentTo(port) {
  const sockets = execFileSync("ss", ["-tinH", `dport = :${port}`], { encoding: "utf8" });
  return Number(/data_segs_out:(\d+)/.exec(sockets)[1]);
}

inEveryMode(
  "over plain HTTP/1",
  (it) => {
    it("a file goes by sendfile, and the same bytes from JS do not", async (start, t) => {
      const [dir, content] = [scratchFolder(t), randomBytes(2_000_000)];
      writeFileSync(`${dir}/a.bin`, content);
      const app = start({ routes: { "/files/*": { dir } }, fetch: () => new Response(content) });
      // A file that changed in the last 2 s is read, and not sent directly.
      await until(() => Date.now() - statSync(`${dir}/a.bin`).ctimeMs > 2100);
      const writtenFor = async (path) => {
        const before = bytesWritten();
        const { body } = await app.send(path);
        assert.ok(content.equals(Buffer.from(await body.arrayBuffer())));
        return (bytesWritten() - before) / content.length;
      };
      // `sendfile` sends a copy in memory, which another thread writes after the first request. That
      // write is counted too, but can account for only one of two downloads in a row.
      const isWritten = async () => (await writtenFor("/files/a.bin")) > 0.9;
      await until(async () => (await isWritten()) && isWritten());
      assert.ok((await writtenFor("/js")) < 0.1);
    });

    it("pipelined answers share their writes", async (start) => {
      const app = start(async () => new Response("ok"));
      const client = await app.connect(head("GET /").repeat(200));
      for (let count = 0; count < 200; count++) assert.equal((await client.response()).body, "ok");
      const segments = segmentsSentTo(client.socket.localPort);
      assert.ok(segments <= 100, `${segments} segments`);
    });
  },
  isPlainOnLinux,
);
