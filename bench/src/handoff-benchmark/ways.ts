// Each way to have another thread get a copy of some bytes, and give them back in a new buffer.

import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { type Carrier, type Connect, Port } from "handoff-pipe";
import { inCheckout } from "../shared/checkout.js";
import type { Way } from "./saved-run.js";

type Send = (bytes: Uint8Array) => void;

/** bench/crossing. */
interface Addon {
  echoByPort: Connect;
  echoByThreadsafeFunction(onMessage: Send): Send;
  echoByAsyncFn(bytes: Uint8Array): Promise<Uint8Array>;
}

const ADDON = inCheckout(`bench/dist/crossing.${process.platform}-${process.arch}.node`);

/** A transfer has a cost of its own, which a small message does not earn back. */
const ECHO_WORKER = `const { parentPort } = require("node:worker_threads");
parentPort.on("message", (bytes) =>
  parentPort.postMessage(bytes, bytes.length >= 16384 ? [bytes.buffer] : undefined));`;

export function openWay(way: Way, onMessage: Send): Send {
  const addon: Addon = createRequire(import.meta.url)(ADDON);
  if (way === "tsfn") return addon.echoByThreadsafeFunction(onMessage);
  if (way === "async-fn") return (bytes) => void addon.echoByAsyncFn(bytes).then(onMessage);
  if (way === "message-port") {
    const worker = new Worker(ECHO_WORKER, { eval: true }).on("message", onMessage);
    return (bytes) => worker.postMessage(bytes);
  }
  const port = new Port(addon.echoByPort, { carrier: way satisfies Carrier, onMessage });
  return (bytes) => void port.send(bytes);
}
