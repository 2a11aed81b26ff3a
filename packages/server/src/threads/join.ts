// Makes the server that a thread's app sees. It has the app's handlers, on another thread's core.

import type { ServeOptions } from "../api/server.js";
import type { CoreOwner } from "../core/core.js";
import { invalidOption } from "../errors.js";
import { MODES } from "../modes.js";
import { coreOf, HandoffServer, type Internals } from "../server.js";
import { type Choices, type SettledApp, settleApp } from "../settings/app.js";
import type { Settings } from "../settings/index.js";
import type { Welcome } from "./messages.js";

type Hooks = Pick<Internals, "relay" | "beforeClose" | "onReady"> & Pick<CoreOwner, "askToStop">;

/** Settles an app as `settleApp` does, with `ring` as the default mode. Throws for `inline`. */
export function settleForThread(
  app: ServeOptions<unknown>,
  flags: Choices,
  variables: Choices,
): SettledApp {
  const settled = settleApp(app, flags, { ...variables, handoff: variables.handoff ?? "ring" });
  const { handoff } = settled.settings;
  if (MODES[handoff].hasOwnThread) return settled;
  throw invalidOption(
    `the ${handoff} handoff runs the core on one JS thread, so it cannot feed several; with threads, use ring, batched or channel`,
  );
}

export function joinCore(settings: Settings, welcome: Welcome, hooks: Hooks): HandoffServer {
  const { core, threads, id, listening, metricsUrl, ticketSecret, trace } = welcome;
  const { askToStop, ...others } = hooks;
  return new HandoffServer(
    { ...settings, trace },
    {
      ...{ ...others, threads, id, metricsUrl, ticketSecret },
      owner: { core, askToStop },
      listen: () => ({ ...listening, cleanUp(): void {} }),
    },
  );
}

/** Returns what a thread needs to join `server`. */
export function welcomeTo(
  server: HandoffServer,
  facts: Pick<Welcome, "threads" | "ticketSecret" | "isRelayed">,
): Welcome {
  const { native, watcher } = coreOf(server);
  return {
    ...facts,
    core: native.share(),
    id: server.id,
    listening: { address: server.address, url: server.url.href },
    metricsUrl: server.metricsUrl?.href,
    trace: watcher !== undefined,
  };
}
