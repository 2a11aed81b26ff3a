// Servers and connections give back what they took, and cope without it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, launch, listening } from "./support/child.js";
import { HANDOFFS } from "./support/harness.js";
import { LINUX } from "./support/workers.js";

const RESOURCES = fixture("resources.mjs");

for (const handoff of HANDOFFS) {
  for (const name of ["node servers", "fetch servers", "uploads"]) {
    test(`100 ${name} that have ended hold nothing (${handoff})`, LINUX, async (t) => {
      const args = ["--expose-gc", RESOURCES, name, handoff];
      const { stdout, stderr } = await launch(t, process.execPath, args).exit;
      assert.equal(stderr, "");
      const { descriptors, buffers } = JSON.parse(stdout);
      assert.ok(descriptors <= 0 && buffers < 2 ** 21, stdout);
    });
  }

  test(`a first client is served with hardly a descriptor free (${handoff})`, LINUX, async (t) => {
    for (const free of ["1", "2", "3"]) {
      const command = [process.execPath, RESOURCES, "descriptors", handoff, free];
      const limited = launch(t, "sh", ["-c", 'ulimit -n 200; exec "$@"', "sh", ...command]);
      const { url } = await listening(limited);
      for (const _ of [1, 2])
        assert.equal((await fetch(url, { headers: { connection: "close" } })).status, 200);
    }
  });
}
