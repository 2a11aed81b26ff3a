// Prints the verdict of one press of Run in each direction, while other programs keep every core busy.
// It shapes loopback itself, so it must be started in a network namespace of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { networkInterfaces } from "node:os";
import { launchBrowser } from "../../bench/dist/shared/browsers.js";
import { startLab } from "../../bench/dist/shared/lab.js";
import { loadPage, submit } from "../../bench/dist/shared/tab.js";
import { whileBusy } from "./plants.js";
import { textOf } from "./support.js";

const [name, rate] = process.argv.slice(2);
assert.deepEqual(networkInterfaces(), {}, "this is not a new network namespace");
execFileSync("ip", "link set lo up".split(" "));
execFileSync("tc", `qdisc add dev lo root tbf rate ${rate} burst 256kb latency 50ms`.split(" "));

const [lab, browser] = [await startLab(), await launchBrowser(name)];
const page = await browser.newPage();
await loadPage(page, `${lab.origins.tls}/transfer`);
for (const direction of ["download", "upload"]) {
  await whileBusy(() => submit(page, { direction, bytes: 2 ** 23 }));
  console.log(await textOf(page, "#view details[open]"));
}
await browser.close();
await lab.child.stop();
