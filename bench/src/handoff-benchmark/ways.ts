// Implements each way to give another thread bytes that JS cannot then change, and get its answer.

import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { type Carrier, type Connect, type NativeOptions, Port } from "handoff-pipe";
import { inCheckout } from "../shared/checkout.js";
import type { Way } from "./saved-run.js";

type OnMessage = (bytes: Uint8Array) => void;

/** A sender that has one message in flight at a time. */
export interface Lane {
  /** The buffer in which each message is written, unless the way supplies its own. */
  message: Uint8Array;
  write(bytes: Uint8Array): void;
}

/** The exports of the addon in bench/crossing. */
interface Addon {
  echoByPort(options: NativeOptions, inverts: boolean): ReturnType<Connect>;
  echoByThreadsafeFunction(onMessage: OnMessage, inverts: boolean): OnMessage;
  echoByAsyncFn(bytes: Uint8Array, inverts: boolean): Promise<Uint8Array>;
}

const ADDON = inCheckout(`bench/dist/crossing.${process.platform}-${process.arch}.node`);

/**
 * The Worker transfers only large buffers, since a small message does not repay a transfer's cost.
 */
const ECHO_WORKER = `const { parentPort, workerData: inverts } = require("node:worker_threads");
parentPort.on("message", (bytes) => {
  if (inverts) {
    const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    for (let index = 0; index < words.length; index++) words[index] = ~words[index];
    for (let index = words.byteLength; index < bytes.length; index++) bytes[index] = ~bytes[index];
  }
  parentPort.postMessage(bytes, bytes.length >= 16384 ? [bytes.buffer] : undefined);
});`;

/** Returns a function that has a lane write its next message, and then sends the message. */
export function openWay(way: Way, inverts: boolean, onMessage: OnMessage): (lane: Lane) => void {
  const addon: Addon = createRequire(import.meta.url)(ADDON);
  const connect: Connect = (options) => addon.echoByPort(options, inverts);
  if (way === "in-place") {
    const port = new Port(connect, { borrow: true, onMessage });
    return ({ message, write }) => void port.write(message.length, write);
  }
  if (way === "message-port") return openMessagePort(inverts, onMessage);
  let send: OnMessage;
  if (way === "tsfn") send = addon.echoByThreadsafeFunction(onMessage, inverts);
  else if (way === "async-fn")
    send = (bytes) => void addon.echoByAsyncFn(bytes, inverts).then(onMessage);
  else {
    const port = new Port(connect, { carrier: way satisfies Carrier, onMessage });
    send = (bytes) => void port.send(bytes);
  }
  return ({ message, write }) => {
    write(message);
    send(message);
  };
}

/**
 * When each message is written afresh, MessagePort is fastest if it transfers the same buffers
 * there and back.
 */
function openMessagePort(inverts: boolean, onMessage: OnMessage): (lane: Lane) => void {
  const spares: Uint8Array<ArrayBuffer>[] = [];
  const worker = new Worker(ECHO_WORKER, { eval: true, workerData: inverts });
  worker.on("message", (bytes) => {
    if (inverts) spares.push(bytes);
    onMessage(bytes);
  });
  return ({ message, write }) => {
    const spare = spares.pop();
    write(spare ?? message);
    worker.postMessage(spare ?? message, spare && [spare.buffer]);
  };
}
