// Parses the flags of `handoff bench`, and holds its help text.

import { randomInt } from "node:crypto";
import { MODES } from "handoff-server/internal";
import {
  type OwnApp,
  parseRequests,
  REQUEST_FLAGS,
  REQUESTS_HELP,
} from "../server-benchmark/own-requests.js";
import type { TargetName } from "../server-benchmark/targets.js";
import {
  flagsInOrder,
  parseChoice,
  parseCommand,
  parseInteger,
  parseNumber,
  UsageError,
} from "../shared/command-line.js";

const BASELINES = [...Object.keys(MODES), "node", "bun"] as TargetName[];

export const HELP = `Usage: handoff bench app.mjs [flags]

Races your fetch or node:http app in each mode, with threads and workers, on Node's own server,
and on Bun if that is installed. It takes about a minute, on loopback. The handlers really run.

${REQUESTS_HELP}

  --rate N            answer for N requests a second: latency, CPU time and headroom
  --baseline NAME     say what the others gain over this: ${BASELINES.join(", ")}
  --connections N     requests in flight at full load (50, or fewer for a slow app)
  --processes N       fresh processes of each server (3); more make the answer surer
  --seconds S         the length of a turn (0.2)
  --warmup S          untimed load on each process (0.6); more suits a large app
  --env-file FILE     load variables from a file; may be repeated
  --out FILE          where to save the JSON (handoff-bench-TIME.json); the HTML goes beside it
  -h, --help          show this`;

/** The checked flags of `handoff bench`, with a random seed for the order of the turns. */
export interface Options {
  app: OwnApp;
  rate: number | undefined;
  baseline: TargetName | undefined;
  connections: number | undefined;
  processes: number;
  seconds: number;
  warmupSeconds: number;
  envFiles: string[];
  out: string | undefined;
  seed: number;
}

const FLAGS = {
  ...REQUEST_FLAGS,
  // The kind of app is found by running it, so this flag of the server's changes nothing.
  node: { type: "boolean" },
  rate: { type: "string" },
  baseline: { type: "string" },
  connections: { type: "string" },
  processes: { type: "string", default: "3" },
  seconds: { type: "string", default: "0.2" },
  warmup: { type: "string", default: "0.6" },
  "env-file": { type: "string", multiple: true },
  out: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

/** Returns undefined if the user has asked for help. */
export function parseOptions(args: string[]): Options | undefined {
  const { values: flags, positionals } = parseCommand(args, FLAGS, true);
  if (flags.help) return undefined;
  if (positionals.length !== 1)
    throw new UsageError("name one app, as in `handoff bench app.mjs` (see --help)");
  const integer = (flag: "rate" | "connections", most: number): number | undefined =>
    flags[flag] === undefined ? undefined : parseInteger(flag, flags[flag], 1, most);
  const baseline = flags.baseline?.toLowerCase();
  return {
    app: { file: positionals[0], requests: parseRequests(flagsInOrder(args, FLAGS)) },
    rate: integer("rate", 10_000_000),
    baseline: baseline === undefined ? undefined : parseChoice("baseline", baseline, BASELINES),
    connections: integer("connections", 10_000),
    processes: parseInteger("processes", flags.processes, 1, 100),
    seconds: parseNumber("seconds", flags.seconds, 0.01, 600),
    warmupSeconds: parseNumber("warmup", flags.warmup, 0, 600),
    envFiles: flags["env-file"] ?? [],
    out: flags.out,
    seed: randomInt(2 ** 31 - 1),
  };
}
