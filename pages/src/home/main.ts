// The lab's home page, which polls the server and shows its listeners and its load.

import { lines } from "handoff-figures/charts";
import { formatBytes, formatNumber, plural } from "handoff-figures/format";
import { sum } from "handoff-figures/statistics";
import type { LabStatus, ListenerStatus } from "handoff-lab/answers";
import { messageOf, sleep } from "../shared/basics.js";
import { byId, make, say, showTiles, viewOf } from "../shared/dom.js";
import { refreshHeader, showConnection } from "../shared/header.js";
import { ServerStopped } from "../shared/lab.js";

const INTERVAL_MS = 1000;
const STALLED_MS = 3000;
const KEPT_SAMPLES = 61;

const showChart = viewOf(byId("chart"));
let history: LabStatus[] = [];

for (; ; await sleep(INTERVAL_MS)) {
  // A tab in the background must not disturb what another one is measuring.
  if (document.hidden && history.length > 0) continue;
  try {
    const status = await refreshHeader(AbortSignal.timeout(STALLED_MS));
    const earlier = history.filter(({ uptimeMs }) => uptimeMs < status.uptimeMs);
    history = [...(earlier.length === history.length ? earlier : []), status].slice(-KEPT_SAMPLES);
    showTiles(byId("session"), {
      "Handoff mode": status.handoff,
      Protocol: status.protocol,
      "Cross-origin isolated": crossOriginIsolated ? "yes" : "no, so timers are coarse",
      "Server's Node": status.node,
    });
    showListeners(status.listeners);
    showServer(status);
    say(byId("problem"), "");
  } catch (error) {
    const hasStopped = error instanceof ServerStopped;
    if (!hasStopped) showConnection("not answering", true);
    const stalled = "Stalled: the server does not answer, so the figures below are old.";
    say(byId("problem"), hasStopped ? messageOf(error) : stalled, true);
  }
}

/** Each link is made once and then updated, so that it can keep the keyboard's focus. */
function showListeners(listeners: ListenerStatus[]): void {
  const cards = byId("listeners");
  for (const [
    index,
    { label, port, secure, openConnections, totalRequests },
  ] of listeners.entries()) {
    const href = `${secure ? "https" : "http"}://${location.hostname}:${port}/`;
    if (cards.children.length <= index) {
      cards.append(
        make("a", { className: "card", href }, make("strong", {}, label), href, make("div")),
      );
    }
    const here = href === `${location.origin}/` ? "You are here. " : "";
    const counts = `${plural(openConnections, "connection")}, ${plural(totalRequests, "request")}`;
    say(cards.children[index].lastElementChild as HTMLElement, here + counts);
  }
}

function showServer({ listeners, memoryBytes, uptimeMs }: LabStatus): void {
  const total = (read: (listener: ListenerStatus) => number): number => sum(listeners.map(read));
  showTiles(byId("server"), {
    "Open connections": formatNumber(total((each) => each.openConnections)),
    Requests: formatNumber(total((each) => each.totalRequests)),
    Downloaded: formatBytes(total((each) => each.bytesSent)),
    Uploaded: formatBytes(total((each) => each.bytesReceived)),
    Memory: formatBytes(memoryBytes),
    "Up for": `${formatNumber(uptimeMs / 1000)} s`,
  });
  const points = history.slice(1).map((now, index) => ({
    series: "CPU",
    x: (now.uptimeMs - uptimeMs) / 1000,
    y: (100 * (now.cpuMs - history[index].cpuMs)) / (now.uptimeMs - history[index].uptimeMs),
  }));
  const x = {
    label: "seconds ago",
    domain: [1 - KEPT_SAMPLES, 0],
    format: (ago: number) => `${-ago || 0}`,
  };
  showChart([
    {
      caption: "The server's CPU",
      chart: lines(points, x, {
        label: "% of a core",
        domain: [0, Math.max(100, ...points.map(({ y }) => y))],
      }),
    },
  ]);
}
