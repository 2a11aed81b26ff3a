// A download is one version of its file, or else is visibly cut off.

import assert from "node:assert/strict";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { file } from "handoff-http";
import { captureErrors, head, inEveryMode, until } from "../support/harness.js";

const MIB = 1024 * 1024;
const dir = fs.mkdtempSync(`${tmpdir()}/handoff-changing-`);
after(() => fs.rmSync(dir, { recursive: true }));
let count = 0;

/** Gives the name of a new file of zeros, which takes no room on disk. */
function zeros(length) {
  const name = `${count++}.bin`;
  fs.writeFileSync(`${dir}/${name}`, "");
  fs.truncateSync(`${dir}/${name}`, length);
  fs.utimesSync(`${dir}/${name}`, 1e9, 1e9);
  return name;
}

/** The server takes more care, and never uses sendfile, for a file that changed in the last 2 s. */
const isSettled = (name) => Date.now() - fs.statSync(`${dir}/${name}`).ctimeMs > 2100;

/** Writes a 1 in each 128 KiB, in place. */
function overwrite(path) {
  const descriptor = fs.openSync(path, "r+");
  const { size } = fs.fstatSync(descriptor);
  for (let offset = 0; offset < size; offset += MIB / 8) fs.writeSync(descriptor, "\x01", offset);
  fs.closeSync(descriptor);
}

const CHANGES = {
  overwritten: overwrite,
  overwrittenUnderItsOldTime(path) {
    overwrite(path);
    fs.utimesSync(path, 1e9, 1e9);
  },
  overwrittenAndLonger(path) {
    overwrite(path);
    fs.appendFileSync(path, "more");
  },
  appended: (path) => fs.appendFileSync(path, "more"),
  replaced(path) {
    fs.writeFileSync(`${path}.new`, "new");
    // Windows refuses a rename onto an open file, but lets that file be moved away.
    if (process.platform === "win32") fs.renameSync(path, `${path}.old`);
    fs.renameSync(`${path}.new`, path);
  },
};

/** Calls `change` when the first bytes have come. */
async function outcomeOf({ body }, length, change) {
  let [received, isMixed] = [0, false];
  try {
    for await (const chunk of body) {
      if (received === 0) change();
      received += chunk.length;
      isMixed ||= chunk.includes(1);
    }
  } catch {
    return "cut";
  }
  return isMixed || received < length ? "mixed" : "whole";
}

inEveryMode("a file that changes while it is sent", (it) => {
  it("is never mixed, and is not cut off if it only grows or is replaced", async (start) => {
    const app = start({ routes: { "/*": { dir } } });
    for (const [way, change] of Object.entries(CHANGES)) {
      const name = zeros(2 * MIB);
      const outcome = await outcomeOf(await app.send(`/${name}`), 2 * MIB, () =>
        change(`${dir}/${name}`),
      );
      assert.match(outcome, way.startsWith("overwritten") ? /cut|whole/ : /whole/, way);
    }
  });

  it("is never mixed when a handler sends it, also through a transform", async (start, t) => {
    captureErrors(t);
    const bodies = [(it) => it, (it) => it.stream().pipeThrough(new TransformStream())];
    for (const bodyOf of bodies) {
      const path = `${dir}/${zeros(2 * MIB)}`;
      const app = start(() => new Response(bodyOf(file(path))));
      assert.match(await outcomeOf(await app.send(), 2 * MIB, () => overwrite(path)), /cut|whole/);
    }
  });
});

inEveryMode(
  "a file that changes while the kernel sends it",
  (it) => {
    const [small, large] = [zeros(2 * MIB), zeros(96 * MIB)];

    it("stays as it was for a client that has yet to read it", async (start) => {
      await until(() => isSettled(small));
      const app = start({ routes: { "/*": { dir } } });
      // The first download has a copy made, which later ones share.
      await (await app.send(`/${small}`)).body.arrayBuffer();
      const client = await app.connect(head(`GET /${small}`));
      client.socket.pause();
      await until(() => client.socket.readableLength > 0);
      overwrite(`${dir}/${small}`);
      client.socket.resume();
      const { headers, body } = await client.response().catch(() => ({}));
      if (headers === undefined) assert.ok(client.ended);
      else assert.ok(body === "\0".repeat(2 * MIB));
    });

    it("is cut off if it is too large to be copied", async (start) => {
      await until(() => isSettled(large));
      const path = `${dir}/${large}`;
      const app = start({ routes: { "/*": { dir, headers: { etag: '"unhashed"' } } } });
      assert.equal(
        await outcomeOf(await app.send(`/${large}`), 96 * MIB, () =>
          CHANGES.overwrittenUnderItsOldTime(path),
        ),
        "cut",
      );
    });
  },
  ({ secure }) => !secure,
);
