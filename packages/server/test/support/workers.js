// Serves fixtures/rooms.mjs from the command line, and reaches each of its workers.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { ECHO_MS } from "../../dist/cli/control.js";
import { fixture, listening, runCli } from "./child.js";
import { clientsOf, head, until } from "./harness.js";

export const ROOMS = fixture("rooms.mjs");
/** Only Linux spreads connections among the workers. */
export const LINUX = { skip: process.platform !== "linux" && "needs Linux", timeout: 60_000 };

export function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/handoff-workers-`);
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function serveRooms(t, flags, env) {
  const server = await listening(runCli(t, [ROOMS, "--port=0", ...flags], env));
  const clients = clientsOf(t, server.url);
  /** One of what `open` makes in each of `count` processes. Those that repeat a pid are ended. */
  async function inEach(count, open, end) {
    const byPid = new Map();
    while (byPid.size < count) {
      const client = await open();
      if (byPid.has(client.pid)) await end(client);
      else byPid.set(client.pid, client);
    }
    return [...byPid.values()];
  }
  async function subscriber(topic) {
    const ws = await clients.webSocket(topic);
    return Object.assign(ws, { pid: Number(await ws.next()) });
  }
  async function connection() {
    const client = await clients.connect();
    client.get = async (path) => {
      client.write(head(`GET ${path}`));
      return (await client.response()).body;
    };
    return Object.assign(client, { pid: Number(await client.get("/")) });
  }
  return {
    ...server,
    ...clients,
    subscriber,
    subscribers: (topic, count) =>
      inEach(
        count,
        () => subscriber(topic),
        (ws) => ws.terminate(),
      ),
    connections: (count) => inEach(count, connection, (client) => client.destroy()),
  };
}

/** Stalls a worker until the function that this returns is called, or the test ends. */
export function stall(t, pid) {
  let stalled = process.kill(pid, "SIGSTOP");
  const resume = () => {
    if (stalled) process.kill(pid, "SIGCONT");
    stalled = false;
  };
  t.after(resume);
  return resume;
}

const statusOf = (pid) => readFileSync(`/proc/${pid}/status`, "utf8");

/** Waits until SIGSTOP has taken effect on a process. This needs Linux. */
export function untilStalled(pid) {
  return until(() => /^State:\s+T/m.test(statusOf(pid)));
}

/** Waits until a stalled process has been sent `signal`, which it cannot take yet. This needs Linux. */
export function untilSent(pid, signal) {
  const bit = 1n << BigInt(constants.signals[signal] - 1);
  return until(() => BigInt(`0x${/^ShdPnd:\s+(\w+)/m.exec(statusOf(pid))[1]}`) & bit);
}

/** Call once a stop signal was handled. Waits until another would count as a second, not as its echo. */
export function outlastEcho() {
  return sleep(ECHO_MS + 50);
}
