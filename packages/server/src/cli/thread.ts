// The program of each of a server's threads. It loads the app, and joins the main thread's core.

import { setInterval, setTimeout } from "node:timers";
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import type { ServeOptions } from "../api/server.js";
import { installBunGlobal } from "../bun-global.js";
import { installFetch } from "../client/fetch.js";
import { SEAT_VARIABLE } from "../crew.js";
import { HandoffError, invalidOption } from "../errors.js";
import { PLATFORM } from "../platform.js";
import { startReadings } from "../readings.js";
import { coreOf, type HandoffServer } from "../server.js";
import type { SettledApp } from "../settings/app.js";
import { joinCore, settleForThread } from "../threads/join.js";
import {
  type ThreadData,
  type ToMain,
  type ToThread,
  type Welcome,
  Word,
} from "../threads/messages.js";
import { sharedPartOf } from "../threads/shared-settings.js";
import { adaptProcess } from "../threads/thread-process.js";
import { RelayByMain } from "../threads/topic-bridge.js";
import { ThreadRecorder } from "../trace/thread-recorder.js";
import { installFastGlobals } from "../web/globals.js";
import { controlOf, DEFAULT_CLEANUP_SECONDS } from "./control.js";
import { tuneCollector } from "./garbage.js";
import { type AppModule, loadApp, noHandlerIn } from "./load-app.js";

const data: ThreadData = workerData.handoff;
// An app may test `workerData` to tell its own Workers from its main program.
Reflect.deleteProperty(workerData, "handoff");
const { program, port, words } = data;
const post = (message: ToMain): void => port.postMessage(message);
const passToProcess = adaptProcess(data.process, post);
const relay = new RelayByMain(post);
const servers: HandoffServer[] = [];
let loaded: AppModule | undefined;
let recorder: ThreadRecorder | undefined;
let cleanupSeconds = DEFAULT_CLEANUP_SECONDS;
let hasHeardStopSignal = false;
const control = controlOf(servers, {
  cleanupSeconds: () => cleanupSeconds,
  afterStop: () => loaded?.afterStop?.(),
});

function receive(message: ToThread): void {
  switch (message.type) {
    case "finish":
      post({ type: "finishing" });
      port.unref();
      if (hasHeardStopSignal) control.stop();
      else control.retire();
      break;
    case "release":
      port.unref();
      break;
    case "record":
      sendRecording();
      for (const core of servers.map(coreOf)) if (core.isOpen) recorder = new ThreadRecorder(core);
      break;
    case "closeSubscribers":
      relay.local?.closeSubscribers(message.topics);
      break;
    default:
      hasHeardStopSignal ||=
        message.type === "emit" && PLATFORM.stopSignals.includes(message.event as NodeJS.Signals);
      passToProcess(message);
  }
}

function sendRecording(): void {
  if (recorder !== undefined) post({ type: "recording", recording: recorder.finish() });
  recorder = undefined;
}

function awaitWelcome({ settings, tlsFiles }: SettledApp): Welcome {
  post({ type: "join", settings: sharedPartOf(settings), tlsFiles });
  Atomics.wait(words, Word.IS_WELCOMED, 0);
  return receiveMessageOnPort(data.welcomePort)?.message;
}

function serveNow(options: ServeOptions<unknown>): HandoffServer {
  if (servers.length > 0) throw invalidOption("with --threads, an app can have only one server");
  const app = settleForThread(options, program.flags, program.variables);
  const welcome = awaitWelcome(app);
  const server = joinCore(app.settings, welcome, {
    relay: welcome.isRelayed ? relay : undefined,
    beforeClose: sendRecording,
    askToStop: (closeConnections) => post({ type: "stop", closeConnections }),
    onReady({ native }): void {
      const takeSeat = (): void => {
        // Requests must not begin while a seat is empty, or its sticky clients would go elsewhere.
        if (data.holdsUpStart) native.takeSeat(data.seat);
        post({ type: "seated", peerIndex: native.peerIndex() });
        // Once requests are coming, the main thread must know this thread before one can end it.
        if (!data.holdsUpStart) native.takeSeat(data.seat);
      };
      if (data.trialMs > 0) setTimeout(takeSeat, data.trialMs);
      else takeSeat();
    },
  });
  servers.push(server);
  cleanupSeconds = app.settings.stopTimeout ?? DEFAULT_CLEANUP_SECONDS;
  // Without this, the thread could end with its server, before it has heard whether to run
  // `afterStop`.
  port.ref();
  if (app.settings.metrics !== undefined) {
    const labels = { thread: process.env[SEAT_VARIABLE] };
    startReadings({
      parts: ["thread"],
      labels,
      take: (readings) => post({ type: "readings", readings }),
    });
  }
  if (welcome.trace) recorder = new ThreadRecorder(coreOf(server));
  if (data.heartbeatMs > 0)
    setInterval(() => Atomics.add(words, Word.HEARTBEAT, 1), data.heartbeatMs).unref();
  if (program.command) {
    tuneCollector();
    coreOf(server).pipe.collectsEarly = true;
  }
  return server;
}

async function run(): Promise<void> {
  const { path, command } = program;
  port.on("message", receive).unref();
  process.on("exit", sendRecording);
  // The app must get this copy of the package, however it asks for it.
  const isLazy = Reflect.get(process.features, "require_module");
  await import(new URL(isLazy ? "../index.lazy.mjs" : "../index.mjs", import.meta.url).href);
  if (command?.fastGlobals) installFastGlobals();
  if (command?.fastFetch) installFetch();
  if (command?.definesBun) installBunGlobal(serveNow);
  loaded = await loadApp(path);
  if (servers.length > 0) return;
  if (loaded.app !== undefined) serveNow(loaded.app);
  else if (!command?.definesBun) throw noHandlerIn(path, false);
  // Under --bun, the script may yet call Bun.serve.
  else process.once("beforeExit", () => servers.length === 0 && refuse(noHandlerIn(path, true)));
}

function refuse({ code, message }: HandoffError): void {
  post({ type: "refused", code, message });
  port.ref();
}

await run().catch((error) => {
  // An error in the app's own code is left to Node, which shows where it happened.
  if (!(error instanceof HandoffError)) throw error;
  refuse(error);
});
