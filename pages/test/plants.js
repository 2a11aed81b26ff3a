// Limits and delays that a test puts in a known place, so that the lab must name that place.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { pipeline, Transform } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

export const ON_LINUX = { skip: process.platform !== "linux" && "it needs Linux's /proc" };

/** A proxy in front of `origin`, whose rate in Mbit/s is whatever `link.megabits()` gives at the time. */
export async function pacedLink(t, origin, megabits) {
  const url = new URL(origin);
  const { port } = url;
  const paced = () => {
    let freeAt = 0;
    return new Transform({
      async transform(chunk, _, done) {
        // It may catch up on a timer that was late, but saves up no more than that.
        freeAt =
          Math.max(freeAt, performance.now() - 10) + (8 * chunk.length) / (1000 * link.megabits());
        if (freeAt > performance.now() + 1) await sleep(freeAt - performance.now());
        done(null, chunk);
      },
    });
  };
  const sockets = [];
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    sockets.push(client, server);
    pipeline(client, paced(), server, () => {});
    pipeline(server, paced(), client, () => {});
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = proxy.address().port;
  const link = { origin: url.origin, megabits };
  return link;
}

/** Each byte that the page reads costs what it would on a slow device, until `work` has ended. */
export async function withSlowPage(page, work) {
  await page.evaluate(() => {
    const { read } = ReadableStreamBYOBReader.prototype;
    globalThis.speedUp = () => Object.assign(ReadableStreamBYOBReader.prototype, { read });
    ReadableStreamBYOBReader.prototype.read = async function (view) {
      const result = await read.call(this, view);
      const until = performance.now() + (result.value?.length ?? 0) / 5000;
      while (performance.now() < until);
      return result;
    };
  });
  await work();
  await page.evaluate(() => void speedUp());
}

/** Other programs want every core until `work` has ended. With `cpu`, one of them wants only that. */
export async function whileBusy(work, cpu) {
  const loop = ["timeout", "300", "sh", "-c", "while :; do :; done"];
  const commands = cpu === undefined ? [loop, loop] : [["taskset", "-c", cpu, ...loop]];
  const hogs = commands.map(([command, ...args]) => spawn(command, args));
  try {
    return await work();
  } finally {
    for (const hog of hogs) hog.kill();
  }
}

/** The threads share one core with a program that has priority. They keep their low priority afterwards. */
export function whileStarved(threads, work) {
  const cpu = /: (\d+)/.exec(execFileSync("taskset", ["-pc", `${process.pid}`]))[1];
  for (const thread of threads) {
    try {
      execFileSync("taskset", ["-pc", cpu, `${thread}`]);
      execFileSync("renice", ["-n", "13", "-p", `${thread}`]);
    } catch (error) {
      // An idle thread of a pool may have ended since it was listed.
      if (existsSync(`/proc/${thread}`)) throw error;
    }
  }
  return whileBusy(work, cpu);
}
