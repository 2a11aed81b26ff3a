// Finds the browser that holds a connection from the lab's own machine, and says what each of its
// threads is for.

import type { BrowserThread, BrowserThreads } from "./answers.js";
import { allProcesses, holdsSocket, type Process, socketsOnPort, threadsOf } from "./procfs.js";

/** The name that a process's first thread has here, whatever the kernel calls it. */
const MAIN = "main";

interface Engine {
  /** Matches the command of the process that holds the browser's sockets. */
  network: RegExp;
  /** Matches the command of any of the browser's processes but the first. */
  child: RegExp;
  /** Matches the command of a process that runs pages. */
  tab: RegExp;
  /** For each kind of process, the parts and their threads' names. The first match counts. */
  parts: Record<"first" | "network" | "tab", [BrowserThread["part"], RegExp][]>;
}

const CHROMIUM: Engine = {
  network: /--utility-sub-type=network\.mojom\.NetworkService/,
  child: / --type=/,
  tab: / --type=renderer/,
  parts: {
    first: [["storage", /^(Chrome_IOThread|ThreadPool)/]],
    network: [["network", /./]],
    tab: [
      ["page", /^(main$|DedicatedWorker)/],
      ["crossing", /^Chrome_ChildIOT/],
    ],
  },
};

const FIREFOX_PARENT: Engine["parts"]["first"] = [
  ["network", /^Socket Thread/],
  ["crossing", /^(main$|IPC I\/O|IPDL Background|StreamT|Backgro~Pool|RemoteLzyStream)/],
];

const FIREFOX: Engine = {
  network: /^\S*firefox[^\s/]*(?: (?!-contentproc)| -contentproc.* socket$|$)/,
  child: / -contentproc/,
  tab: / -contentproc.* tab$/,
  parts: {
    first: FIREFOX_PARENT,
    network: FIREFOX_PARENT,
    tab: [
      ["page", /^(main$|DOM Worker)/],
      ["crossing", /^(IPC I\/O|Socket Thread|Backgro~Pool|RemoteLzyStream)/],
      ["storage", /^StreamT/],
    ],
  },
};

/**
 * Returns no threads if no browser owns the socket on `clientPort`, as when a proxy is in between.
 */
export function readBrowserThreads(clientPort: number): BrowserThreads {
  const [processes, sockets] = [allProcesses(), socketsOnPort(clientPort)];
  for (const engine of [CHROMIUM, FIREFOX]) {
    const holder = processes.find(
      ({ id, command }) => engine.network.test(command) && holdsSocket(id, sockets),
    );
    if (holder === undefined) continue;
    const first = firstProcessOf(holder, engine, processes);
    return Object.fromEntries(familyOf(first, processes).flatMap((it) => describe(it, engine)));
  }
  return {};
}

function firstProcessOf(process: Process, engine: Engine, all: Process[]): Process {
  const parent = engine.child.test(process.command) && all.find(({ id }) => id === process.parent);
  return parent ? firstProcessOf(parent, engine, all) : process;
}

function familyOf(process: Process, all: Process[]): Process[] {
  const children = all.filter(({ parent }) => parent === process.id);
  return [process, ...children.flatMap((child) => familyOf(child, all))];
}

function describe(process: Process, engine: Engine): [number, BrowserThread][] {
  const parts = partsIn(process, engine);
  const tab = engine.tab.test(process.command) ? process.id : undefined;
  return threadsOf(process.id).map(({ id, name, ...times }) => {
    const [part = "rest"] =
      parts.find(([, its]) => its.test(id === process.id ? MAIN : name)) ?? [];
    return [id, { part, tab, ...times }];
  });
}

function partsIn({ command }: Process, engine: Engine): Engine["parts"]["first"] {
  if (engine.tab.test(command)) return engine.parts.tab;
  if (engine.network.test(command)) return engine.parts.network;
  return engine.child.test(command) ? [] : engine.parts.first;
}
