// Makes a scenario from the user's own app and requests.

import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { distinct } from "handoff-figures/collections";
import { findApp } from "handoff-server/internal";
import { type Exchange, nameOf } from "../generators/load.js";
import { Child } from "../shared/child.js";
import { messageOf, UsageError } from "../shared/command-line.js";
import { UNPINNED } from "../shared/layout.js";
import { threadTimes } from "../shared/procfs.js";
import { type Answer, ask } from "./check-answer.js";
import { fitsAnArgument, type OwnApp } from "./own-requests.js";
import type { Scenario, UsersApp } from "./scenario.js";
import { type Server, startServer } from "./server.js";
import { type Launch, NODE_ON_LOOPBACK, serverFile, TARGETS } from "./targets.js";

const PROBES = 8;
const LOAD_SECONDS = 30;
/** These options add to a request's work on Handoff, and the other servers do not have them. */
const HANDOFFS_OWN = ["compression", "trustProxy", "metrics", "log", "serverTiming"];

/**
 * What a trial run showed about the user's app: its scenario, its cost, and notes for the report.
 */
export interface ProbedApp {
  scenario: Scenario;
  /** The JS thread's CPU time for a request before V8 has warmed up, or 0 if it is not known. */
  secondsEach: number;
  notes: string[];
}

/** Runs the app once, to learn what every target must answer. */
export async function probeOwnApp({ file, requests }: OwnApp): Promise<ProbedApp> {
  const [exchange, ...mixedIn] = requests;
  const others = mixedIn.length > 0 ? ` and ${mixedIn.length} more` : "";
  const app = await inspectApp(pathOf(file), requests);
  const scenario: Scenario = {
    description: `${basename(file)}, ${nameOf(exchange)}${others}`,
    app,
    protocol: "http/1.1",
    hasTls: app.options.includes("tls") || app.options.includes("http3"),
    exchange,
    mixedIn,
    expectedHeaders: {},
    pipeline: 1,
    isFixed: false,
  };
  const { command } = TARGETS.ring.launch(scenario) as Launch;
  const server = await startServer(command, UNPINNED, scenario, { check: async () => undefined });
  try {
    const notes = notesOn(app);
    for (const request of requests) {
      const answers = await probe(server, { ...scenario, exchange: request });
      request.expected = expectationOf(request, answers);
      if (request.expected.body === undefined) {
        notes.push(
          `The answer to ${nameOf(request)} varies, is large or is not text, so only its status was checked.`,
        );
      }
    }
    return { scenario, secondsEach: await timeRequests(server, scenario), notes };
  } finally {
    await server.child.stop();
  }
}

/**
 * Picks a number of connections that suits the app's speed. A turn ends only when its last request
 * has been answered, and so must not queue too many.
 */
export function connectionsFor(
  { secondsEach }: ProbedApp,
  turnSeconds: number,
  most: number,
): number {
  return Math.max(4, Math.min(most, Math.floor(turnSeconds / 2 / secondsEach)));
}

/** Returns notes on the app's options that do not apply equally to every target. */
function notesOn({ options }: UsersApp): string[] {
  const notes: string[] = [];
  const own = HANDOFFS_OWN.filter((name) => options.includes(name));
  if (own.length > 0)
    notes.push(`Only Handoff has these options of the app, and pays for them: ${own.join(", ")}.`);
  if (options.includes("tls"))
    notes.push(
      "In the place of the app's tls, every target had a test certificate, and asked clients for none.",
    );
  return notes;
}

async function inspectApp(path: string, requests: Exchange[]): Promise<UsersApp> {
  const script = pathToFileURL(serverFile("kind-of-app")).href;
  const child = new Child(
    "the app",
    [...NODE_ON_LOOPBACK, "--import", script, path],
    process.cwd(),
  );
  try {
    for (;;) {
      const line = await child.readLine(LOAD_SECONDS);
      if (/^Listening on .* \(peer\)$/.test(line))
        return { path, isNodeApp: true, options: [], usesRoutes: false };
      const [, exported] = /^It exports (\{.*\})$/.exec(line) ?? [];
      if (exported === undefined) continue;
      const { options, patterns }: Record<string, string[]> = JSON.parse(exported);
      const usesRoutes = patterns.some((pattern) => requests.some((it) => mayMatch(pattern, it)));
      return { path, isNodeApp: false, options, usesRoutes };
    }
  } catch (error) {
    throw new UsageError(
      `the app must export a fetch handler or routes, or listen with node:http: ${messageOf(error)}`,
    );
  } finally {
    await child.stop();
  }
}

/** Compares only the pattern's fixed start with the path, and so errs towards a match. */
function mayMatch(pattern: string, { path }: Exchange): boolean {
  const [start] = pattern.split(/\/?[:*]/);
  return start === pattern ? path.split("?")[0] === pattern : path.startsWith(start);
}

function pathOf(file: string): string {
  try {
    return findApp(file);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function probe(server: Server, scenario: Scenario): Promise<Answer[]> {
  return Promise.all(Array.from({ length: PROBES }, () => ask(server, scenario)));
}

async function timeRequests(server: Server, scenario: Scenario): Promise<number> {
  const { pid } = server.child;
  const spent = (): number => (threadTimes(pid)?.get(pid) ?? 0) / 1e9;
  const [before, requests] = [spent(), [scenario.exchange, ...(scenario.mixedIn ?? [])]];
  for (const exchange of requests) await probe(server, { ...scenario, exchange });
  return (spent() - before) / PROBES / requests.length;
}

/**
 * Works out what a request must be answered with. `mayVary` is always set, since a body that has
 * not varied yet may still vary with the time or the runtime.
 */
function expectationOf(request: Exchange, answers: Answer[]): Exchange["expected"] {
  const given = request.expected.statuses;
  const seen = distinct(answers.map(({ status = 0 }) => status));
  const wrong = answers.find(({ status = 0 }) =>
    given.length > 0 ? !given.includes(status) : status >= 400,
  );
  if (wrong !== undefined) {
    const start = JSON.stringify(wrong.body.slice(0, 80));
    throw new UsageError(
      `${nameOf(request)} answered ${wrong.status} ${start}; if that is meant, add --status ${seen.sort().join(",")}`,
    );
  }
  const [{ body }] = answers;
  const isPlain = answers[0].headers["content-encoding"] === undefined;
  const isSteady = isPlain && fitsAnArgument(body) && answers.every((each) => each.body === body);
  return {
    statuses: given.length > 0 ? given : seen,
    body: isSteady ? body : undefined,
    mayVary: true,
  };
}
