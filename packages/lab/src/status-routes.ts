// The routes by which the pages and benchmarks ask the lab about itself.

import type { Server } from "#server";
import type { LabStatus } from "./answers.js";
import { readBrowserThreads } from "./browser-threads.js";
import { watchForFreezes } from "./freezes.js";
import { isThisMachine, readGauges } from "./gauges.js";
import { json, NO_STORE } from "./json.js";
import type { Ledger } from "./ledger.js";
import { pathOf, type Route } from "./router.js";

export const PING_PATH = "/lab/ping";
const TRANSFERS = "/lab/transfers/";

/** One of the lab's servers, with its label for display and the ledger of its transfers. */
export interface Listener {
  label: string;
  server: Server<unknown>;
  ledger: Ledger;
}

export function statusRoutes(listeners: Listener[]): Route<Server<unknown>>[] {
  const frozenMs = watchForFreezes();
  return [
    { method: "GET", path: PING_PATH, handle: () => new Response("pong", { headers: NO_STORE }) },
    { method: "GET", path: "/lab/status", handle: () => json(statusOf(listeners, frozenMs())) },
    {
      method: "GET",
      path: "/lab/gauges",
      handle: (request, server) => {
        const { ledger } = listeners.find((it) => it.server.port === server.port) as Listener;
        return json(readGauges(server, ledger, server.requestIP(request)?.address ?? ""));
      },
    },
    {
      method: "GET",
      path: "/lab/browser",
      handle: (request, server) => {
        const client = server.requestIP(request);
        return json(client && isThisMachine(client.address) ? readBrowserThreads(client.port) : {});
      },
    },
    {
      method: "GET",
      path: `${TRANSFERS}*`,
      handle: ({ url }) => {
        const id = pathOf(url).slice(TRANSFERS.length);
        const figures = listeners.map(({ ledger }) => ledger.figuresOf(id)).find(Boolean);
        return figures ? json(figures) : json({ error: "No request with this id has ended" }, 404);
      },
    },
  ];
}

function statusOf(listeners: Listener[], frozenMs: number): LabStatus {
  const { user, system } = process.cpuUsage();
  return {
    handoff: listeners[0].server.handoff,
    node: process.versions.node,
    uptimeMs: performance.now(),
    frozenMs,
    cpuMs: (user + system) / 1000,
    memoryBytes: process.memoryUsage.rss(),
    listeners: listeners.map(({ label, server, ledger }) => ({
      label,
      port: server.port,
      secure: server.url.protocol === "https:",
      ...server.stats(),
      ...ledger.totals,
    })),
  };
}
